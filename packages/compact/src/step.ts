// The engine. A `Conversation`, each adapter, each host and the audit call `step` before a request.
import type { Registry } from "@pith/core";
import { archivesNamedIn } from "./archive/seal.js";
import type { ArchiveSegment } from "./archive/segment.js";
import type { ShrinkOptions } from "./options.js";
import { type ArrivalOptions, arrive } from "./shrink/arrive/arrive.js";
import type { Limits } from "./shrink/limits.js";
import { leastToFree, momentOf, piledUp } from "./shrink/moments.js";
import { TUNING, type Tuning } from "./shrink/tuning.js";
import type { TokenCounter } from "./tokens/counter.js";
import { markUnseen } from "./transcript/formats/context.js";
import type { Entry } from "./transcript/formats/format.js";
import type { Transcript } from "./transcript/transcript.js";

/** How much a context must grow before a thinning that failed is tried again. */
const RETRY_GROWTH = 1.1;

/** What one step passes to the next. It only saves work, so a host that cannot keep it may leave it empty. */
export interface Memory {
  /** Thinning failed, and is not worth trying again below this size. */
  readonly retryAt?: number | undefined;
  /** The archive that the last thinning wrote. */
  readonly segments?: readonly ArchiveSegment[] | undefined;
}

export interface StepRequest {
  /** The messages as they were last sent, followed by those since. */
  readonly transcript: Transcript;
  /** The position of the first message that is new since the last request. */
  readonly firstNew: number;
  /** The time since the last request. */
  readonly idleSeconds: number;
  /** What shares the window with the messages: system text and tool definitions. */
  readonly systemTokens: number;
  /** How far the provider's count of the messages is above the counter's. */
  readonly excessTokens: number;
  readonly memory: Memory;
  /**
   * For a host that must thin in a separate call. `ask` only answers whether thinning is due, and `now` then
   * does it. By default, the step thins whenever that is due.
   */
  readonly thinning?: "ask" | "now" | "never" | undefined;
}

export interface Engine extends ArrivalOptions, Pick<ShrinkOptions, "model" | "onEvent"> {
  readonly counter: TokenCounter;
  readonly hostLimits: Limits;
  /** The limits of `model`. */
  readonly limits?: ShrinkOptions["limits"];
  /** Most steps need no patterns, so a host loads them only when asked. */
  loadRegistry(): Registry | Promise<Registry>;
  readonly tuning?: Tuning | undefined;
}

/** What is sent in place of a call's result. */
export interface Edit {
  readonly id: string;
  readonly text: string;
}

export interface StepResult {
  /** The messages to send. */
  readonly entries: readonly Entry[];
  /** The same changes as a list of edits, for a host that can only replace results. */
  readonly edits: readonly Edit[];
  /** The answer to `ask`. */
  readonly isDue?: boolean;
  /** Present when the conversation was thinned or folded just now. */
  readonly archiveId?: string | undefined;
  /** How far the provider's count of these messages is likely to be above the counter's. */
  readonly excessTokens: number;
  readonly memory: Memory;
}

/** Takes in the new messages, and thins the conversation if the moment is good or the limits force it. */
export async function step(request: StepRequest, engine: Engine): Promise<StepResult> {
  const { transcript, firstNew, idleSeconds, systemTokens, excessTokens, memory, thinning } = request;
  const { counter, store, hostLimits, tuning = TUNING } = engine;
  const { cacheSeconds, thinEarly, marks, canFold } = hostLimits;
  const entries = markUnseen(await arrive(transcript, firstNew, engine));
  for (const archiveId of archivesNamedIn(entries)) await store.keep?.(archiveId);

  const ownTokens = counter.entries(entries);
  const tokens = systemTokens + ownTokens + excessTokens;
  const moment = momentOf(entries, idleSeconds, cacheSeconds);
  const toFree = thinning === "now" ? 0 : leastToFree(moment, ownTokens, cacheSeconds, counter, tuning);
  const isForced = marks !== undefined && tokens > marks.high;
  const isDue = isForced || (thinEarly && piledUp(entries, counter) >= toFree);
  // After a failed try, wait for the context to grow. A new request or a pause is worth a fresh try, and so
  // is a forced pass that may fold.
  const isWaiting = tokens < (memory.retryAt ?? 0) && (isForced ? !canFold : moment === "turn");
  const unthinned = {
    entries,
    edits: editsBetween(transcript.entries, entries, firstNew),
    excessTokens,
    memory,
  };
  if (!isDue || isWaiting || thinning === "never") return unthinned;

  // Loaded here, since a hook starts anew for each step and few steps thin.
  const { thinEarlyPass, forcedPass } = await import("./shrink/pass.js");
  const given = { ...transcript, entries };
  const scaled = isForced
    ? counter.scaledBy(Math.max(1, 1 + excessTokens / (ownTokens + systemTokens)))
    : counter;
  const options = {
    ...engine,
    counter: scaled,
    // Only thinning shows whether enough can be freed. So `ask` thins too, but stores nothing.
    store: thinning === "ask" ? { read: (id: string) => store.read(id), save: () => undefined } : store,
    registry: await engine.loadRegistry(),
    known: memory.segments,
  };
  const pass = isForced
    ? await forcedPass(given, { marks, systemTokens: tokens - scaled.entries(entries), canFold }, options)
    : await thinEarlyPass(given, { toFree, marks, systemTokens }, options);
  if (!pass) return { ...unthinned, memory: { ...memory, retryAt: Math.round(tokens * RETRY_GROWTH) } };
  if (thinning === "ask") return { ...unthinned, isDue };

  const share = (counter.entries(pass.entries) + systemTokens) / (ownTokens + systemTokens);
  return {
    entries: pass.entries,
    edits: editsBetween(transcript.entries, pass.entries),
    archiveId: pass.archive.id,
    excessTokens: Math.max(0, Math.ceil(excessTokens * share)),
    memory: { segments: pass.archive.segments },
  };
}

export function editsBetween(before: readonly Entry[], after: readonly Entry[], from = 0): Edit[] {
  const resultsIn = (entries: readonly Entry[]): Edit[] =>
    entries.slice(from).flatMap(({ parts }) => parts.filter((part) => part.kind === "result"));
  const texts = new Map(resultsIn(before).map(({ id, text }) => [id, text]));
  return resultsIn(after).flatMap(({ id, text }) => (text === texts.get(id) ? [] : { id, text }));
}
