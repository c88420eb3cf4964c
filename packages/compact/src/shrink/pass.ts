// One pass over a conversation: it restores what earlier passes left out, shrinks, archives and reports.
import { randomUUID } from "node:crypto";
import type { Archive } from "../archive/archive.js";
import { restoreHistory } from "../archive/restore.js";
import { seal } from "../archive/seal.js";
import type { ArchiveSegment } from "../archive/segment.js";
import type { ArchiveStore } from "../archive/store.js";
import { CompactionError, messageOf } from "../errors.js";
import {
  CompactionFailure,
  CompactionOutcome,
  type CompactionReason,
  CompactionStart,
  ContextTruncation,
} from "../events.js";
import type { ShrinkOptions } from "../options.js";
import { NEW_TURN_TEXT } from "../session/marks.js";
import { markUnseen } from "../transcript/formats/context.js";
import { type Entry, isBoundThinking } from "../transcript/formats/format.js";
import type { Transcript } from "../transcript/transcript.js";
import { type Compaction, type CompactionOptions, startCompaction } from "./compaction.js";
import type { Marks } from "./limits.js";
import { endsWithRequest } from "./moments.js";
import { ownEntry } from "./own-messages.js";
import { runStrategies, type Size, type StrategyResult, thinEarly, thinWithRoom } from "./strategies.js";

export interface PassOptions extends CompactionOptions, ShrinkOptions {
  readonly store: ArchiveStore;
  /** The segments that the last pass wrote. */
  readonly known?: readonly ArchiveSegment[] | undefined;
  readonly reason?: CompactionReason | undefined;
  readonly traceId?: string | undefined;
}

export interface Pass {
  readonly entries: readonly Entry[];
  readonly archive: Archive;
  readonly outcome: CompactionOutcome;
  readonly modelError: string | undefined;
}

interface Plan {
  /** The most that the messages and the system text may take. */
  readonly budget: number;
  readonly systemTokens: number;
  shrink(compaction: Compaction): Promise<StrategyResult> | StrategyResult;
}

/** Brings the messages within their size by any strategy, or throws a `CompactionError`. */
export function compactPass(
  given: Transcript,
  size: Size,
  systemTokens: number,
  options: PassOptions,
): Promise<Pass> {
  const budget = (size.lastResort ?? size.limit) + systemTokens;
  const shrink: Plan["shrink"] = (compaction) =>
    runStrategies(compaction, size, options.model, options.limits);
  return runPass(given, { budget, systemTokens, shrink }, options);
}

/**
 * Compacts a conversation that is over its high mark. Returns undefined if thinning is not enough and the
 * host does not allow folding.
 */
export function forcedPass(
  given: Transcript,
  { marks, systemTokens, canFold }: { marks: Marks; systemTokens: number; canFold: boolean },
  options: PassOptions,
): Promise<Pass | undefined> {
  const size = { target: marks.low - systemTokens, limit: marks.ceiling - systemTokens };
  if (!canFold)
    return tryThinning(given, systemTokens, (compaction) => thinWithRoom(compaction, size), options);
  // A large system text or a pending call can put the ceiling out of reach while the window still has room.
  const lastResort = marks.high - systemTokens - options.counter.text(NEW_TURN_TEXT) * 2;
  const shrink: Plan["shrink"] = async (compaction) => {
    const result = await runStrategies(compaction, { ...size, lastResort }, options.model, options.limits);
    return { ...result, entries: withNewTurn(compaction, given.entries, result.entries) };
  };
  return runPass(given, { budget: marks.high, systemTokens, shrink }, options);
}

/** Thins a conversation at a good moment. Returns undefined if that would not free enough. */
export function thinEarlyPass(
  given: Transcript,
  { toFree, marks, systemTokens }: { toFree: number; marks: Marks | undefined; systemTokens: number },
  options: PassOptions,
): Promise<Pass | undefined> {
  const ceiling = (marks?.ceiling ?? Number.POSITIVE_INFINITY) - systemTokens;
  const limit = Math.min(ceiling, options.counter.entries(given.entries) - toFree);
  const thinning = (compaction: Compaction): Entry[] | undefined => thinEarly(compaction, limit);
  return tryThinning(given, systemTokens, thinning, { ...options, reason: "history_length" });
}

/** This thinning is optional, so if it fails the conversation is left as it is. */
async function tryThinning(
  given: Transcript,
  systemTokens: number,
  thinning: (compaction: Compaction) => Entry[] | undefined,
  options: PassOptions,
): Promise<Pass | undefined> {
  const restored = await restoreHistory(given, options.store, options.known).catch(() => undefined);
  const compaction = restored && startCompaction(restored, options);
  const thinned = compaction && thinning(compaction);
  if (!thinned) return undefined;
  const entries = withNewTurn(compaction, given.entries, thinned);
  const budget = systemTokens + options.counter.entries(entries);
  const shrink: Plan["shrink"] = () => ({ strategy: "chunk_compress", entries });
  return runPass(given, { budget, systemTokens, shrink }, options, compaction).catch((error: unknown) => {
    if (error instanceof CompactionError) return undefined;
    throw error;
  });
}

/** Claude may refuse a turn that has lost its thinking. A line in the user's role opens a new one. */
function withNewTurn(
  compaction: Compaction,
  before: readonly Entry[],
  after: readonly Entry[],
): readonly Entry[] {
  const hadThinking = !compaction.keepThinking && before.some(({ parts }) => parts.some(isBoundThinking));
  const isInsideTurn = !endsWithRequest(before) && after.at(-1)?.parts.some(({ kind }) => kind === "result");
  const isAnswered = after.at(-1)?.role !== "assistant" && !compaction.exchanges.at(-1)?.pending;
  return hadThinking && isInsideTurn && isAnswered
    ? [...after, ownEntry(compaction, "user", NEW_TURN_TEXT)]
    : after;
}

async function runPass(
  given: Transcript,
  plan: Plan,
  options: PassOptions,
  started?: Compaction,
): Promise<Pass> {
  const { store, counter, traceId = randomUUID(), reason = "context_budget", onEvent } = options;
  const { budget, systemTokens } = plan;
  const beforeTokens = systemTokens + counter.entries(given.entries);
  const fail = (cause: string, afterTokens = beforeTokens): CompactionError => {
    const failure = new CompactionFailure({ traceId, fellBackTo: null, reason: cause, afterTokens, budget });
    onEvent?.(failure);
    return new CompactionError(failure);
  };
  const start = async (): Promise<Compaction> => {
    const restored = await restoreHistory(given, store, options.known).catch((error: unknown) => {
      throw fail(`the archive of an earlier compaction could not be read: ${messageOf(error)}`);
    });
    return startCompaction(restored, options);
  };
  onEvent?.(new CompactionStart({ traceId, reason, beforeTokens, budget }));

  const compaction = started ?? (await start());
  const { format, archive } = compaction;
  const { strategy, entries: unsealed, modelError } = await plan.shrink(compaction);
  const entries = markUnseen(seal(format, unsealed, archive));
  const afterTokens = systemTokens + counter.entries(entries);
  if (afterTokens > budget) {
    const cause = `the system text, the latest request and any pending calls need ${afterTokens} tokens, and the budget is ${budget}`;
    throw fail(cause, afterTokens);
  }
  await archive.save(store).catch((error: unknown) => {
    throw fail(`the history could not be archived: ${messageOf(error)}`);
  });

  const originals = new Set(compaction.entries.map(({ message }) => message));
  const keptMessages = entries.filter(({ message }) => originals.has(message)).length;
  if (strategy === "truncate") {
    const droppedTokens = beforeTokens - afterTokens;
    onEvent?.(new ContextTruncation({ traceId, droppedTokens, keptMessages, archiveRef: archive.id }));
  }
  const outcome = new CompactionOutcome({ traceId, strategy, beforeTokens, afterTokens, keptMessages });
  onEvent?.(outcome);
  return { entries, archive, outcome, modelError };
}
