import { memoryStore } from "../archive/store.js";
import { namesIn } from "../session/names.js";
import { isHostText } from "../session/words.js";
import type { Condensing } from "../shrink/arrive/condense.js";
import type { Limits } from "../shrink/limits.js";
import type { Tuning } from "../shrink/tuning.js";
import type { Engine } from "../step.js";
import { type CountTokens, TokenCounter } from "../tokens/counter.js";
import { countO200k } from "../tokens/o200k.js";
import { type Entry, withParts } from "../transcript/formats/format.js";
import { timeOf } from "../transcript/logs/times.js";
import { readTranscript, type Transcript } from "../transcript/transcript.js";
import { Lane } from "./lane.js";
import { needsOf, visibleTextOf } from "./needs.js";
import { emptyTotals, STAGE_NAMES, type StageName, type Totals } from "./totals.js";

export interface ReplayOptions {
  /** The stages to replay, in order. A stage that is not listed gets the figures of the one before it. */
  readonly stages: readonly Exclude<StageName, "logged">[];
  readonly condensing: Condensing;
  readonly limits: Limits;
  readonly tuning?: Tuning | undefined;
  readonly countTokens?: CountTokens | undefined;
}

/** The size of one request's messages, without pith and with it. */
export interface RequestSizes {
  readonly logged: number;
  readonly sent: number;
  readonly isMiss: boolean;
}

export interface Replay extends Totals {
  readonly timeline: readonly RequestSizes[];
}

/** Counts what each request of a past session held, and would have held with pith. It stores nothing. */
export async function replay(input: unknown, options: ReplayOptions): Promise<Replay> {
  const transcript = readTranscript(input);
  const counter = new TokenCounter(options.countTokens ?? rememberingCounter());
  const lanes = (["logged", ...options.stages] as const).map((stage) => ({
    stage,
    lane: new Lane(transcript, engineFor(stage, counter, options), stage === "logged"),
  }));
  const totals = emptyTotals();
  const timeline: RequestSizes[] = [];
  const history: Entry[] = [];
  const seenNames = new Set<string>();
  const sources = new Sources(counter);

  // The first request finds no cache.
  let lastTime = Number.NEGATIVE_INFINITY;
  for (const { entries, time = Math.max(0, lastTime) } of turnsOf(transcript)) {
    if (entries[0]?.role === "assistant" && history.length > 0) {
      const needs = needsOf(entries, history, seenNames);
      const request = { history, idleSeconds: time - lastTime, replyTokens: counter.entries(entries), needs };
      const sizes = [];
      for (const { lane } of lanes) sizes.push(await lane.request(request));
      const { tokens: sent = 0, isMiss = false } = sizes.at(-1) ?? {};
      timeline.push({ logged: sizes[0]?.tokens ?? 0, sent, isMiss });
      lastTime = time;
      totals.requests += 1;
      totals.edits += Number(needs.lines.length > 0);
      sources.addTo(totals.sources);
    }
    for (const entry of entries) {
      history.push(entry);
      sources.take(entry);
      for (const name of namesIn(visibleTextOf(entry))) seenNames.add(name);
    }
  }

  for (const [index, name] of STAGE_NAMES.entries()) {
    const replayed = lanes.findLast(({ stage }) => STAGE_NAMES.indexOf(stage) <= index);
    if (replayed) totals.stages[name] = replayed.lane.totals;
  }
  return { ...totals, timeline };
}

function engineFor(
  stage: StageName,
  counter: TokenCounter,
  { condensing, limits, tuning, stages }: ReplayOptions,
): Engine {
  return {
    counter,
    tuning,
    store: memoryStore(),
    loadRegistry: () => condensing.registry,
    // Only the first stage calls `onCommand`, so that each command is reported once.
    condensing: stage === stages[0] ? condensing : { ...condensing, onCommand: undefined },
    makesReferences: stage !== "condensing",
    hostLimits: stage === "thinning" ? limits : { ...limits, thinEarly: false, marks: undefined },
  };
}

/** Caches its counts, since every thinning counts the same lines again. */
function rememberingCounter(): CountTokens {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? countO200k(text);
    counts.set(text, count);
    return count;
  };
}

interface Turn {
  readonly entries: Entry[];
  /** When the request for it was sent, in seconds. */
  readonly time: number | undefined;
}

/** Groups consecutive assistant messages into one reply. Each other message is a turn of its own. */
function turnsOf({ format, entries, request }: Transcript): Turn[] {
  const times = Array.isArray(request.times)
    ? request.times.map(Number)
    : entries.map(({ message }) => timeOf(message));
  const turns: Turn[] = [];
  for (const [position, given] of entries.entries()) {
    // Some logs lack thinking and some providers drop it, so it is not counted, with or without pith.
    const entry = withParts(
      format,
      given,
      given.parts.filter(({ kind }) => kind !== "thinking"),
    );
    const latest = turns.at(-1)?.entries;
    if (!entry) continue;
    if (entry.role === "assistant" && latest?.[0]?.role === "assistant") latest.push(entry);
    else turns.push({ entries: [entry], time: times[position - 1] ?? times[position] });
  }
  return turns;
}

/** The logged tokens that the context holds, by tool or by who wrote them. */
class Sources {
  readonly #tokens = new Map<string, number>();
  readonly #toolOf = new Map<string, string>();

  constructor(private readonly counter: TokenCounter) {}

  take({ role, parts }: Entry): void {
    for (const part of parts) {
      // Hosts write one tool's name in different letter cases.
      if (part.kind === "call") this.#toolOf.set(part.id, part.name.toLowerCase());
      const writer = role === "user" ? "your messages" : "the agent's replies";
      const ofText = role === "system" || isHostText(part.text) ? "the host's text" : writer;
      const source = "id" in part ? (this.#toolOf.get(part.id) ?? "other tools") : ofText;
      this.#tokens.set(
        source,
        (this.#tokens.get(source) ?? 0) + this.counter.part(part) + (part.extraTokens ?? 0),
      );
    }
  }

  addTo(sums: Map<string, number>): void {
    for (const [source, tokens] of this.#tokens) sums.set(source, (sums.get(source) ?? 0) + tokens);
  }
}
