import type { LanguageModel } from "ai";
import { messageOf } from "../errors.js";
import type { FallbackStrategy } from "../events.js";
import type { Entry } from "../transcript/formats/format.js";
import { type Compaction, positionsFrom } from "./compaction.js";
import { withDecisions } from "./fold/decisions.js";
import { fold } from "./fold/fold.js";
import { assemble } from "./fold/layout.js";
import { notesOf, notesTokens } from "./fold/ledger/notes.js";
import type { RlmLimits } from "./fold/rlm.js";
import { truncate } from "./fold/truncate.js";
import { worthKeepingTokens } from "./thin/selection.js";
import { newestTokens, rankAll, smallestTokens, thin } from "./thin/thin.js";

/** Thinning must leave this share of the target for lines of results. With less, folding uses the room better. */
const MIN_LINES_SHARE = 0.25;
/** The share of the target that lines of results get, when the transcript is allowed to go over the target. */
const LINES_SHARE = 0.35;

/** Compaction aims for `target`. It may go up to `limit` if that keeps more messages or words. */
export interface Size {
  readonly target: number;
  readonly limit: number;
  /** A larger size, to be used only where the other choice is to truncate. */
  readonly lastResort?: number;
}

export interface StrategyResult {
  readonly strategy: FallbackStrategy;
  readonly entries: readonly Entry[];
  readonly modelError?: string | undefined;
}

/** Tries each strategy in turn, from the most faithful to the least. */
export async function runStrategies(
  compaction: Compaction,
  size: Size,
  model: LanguageModel | undefined,
  limits: RlmLimits | undefined,
): Promise<StrategyResult> {
  let modelError: string | undefined;
  if (model) {
    try {
      const layout = await withDecisions(compaction, foldedSize(compaction, size), model, limits);
      return { strategy: "rlm", entries: assemble(compaction, layout) };
    } catch (error) {
      modelError = messageOf(error);
    }
  }
  const { limit, lastResort = limit } = size;
  const entries =
    thinOrFold(compaction, size) ??
    (lastResort > limit ? thinOrFold(compaction, { ...size, limit: lastResort }) : undefined);
  if (entries) return { strategy: "chunk_compress", entries, modelError };
  return {
    strategy: "truncate",
    entries: assemble(compaction, truncate(compaction, lastResort)),
    modelError,
  };
}

/** Thins without removing any message. Returns undefined if that leaves too little room for lines of results. */
export function thinWithRoom(compaction: Compaction, size: Size): Entry[] | undefined {
  const { entries } = compaction;
  const { target, limit } = size;
  const smallest = smallestTokens(compaction, positionsFrom(0, entries.length), limit);
  const fixed = entries.filter(({ role }) => role === "system");
  const room = Math.max(0, target - compaction.counter.entries(fixed));
  if (smallest + room * MIN_LINES_SHARE > limit) return undefined;
  // Where going over the target is allowed, keep the lines that the agent is likely to edit. It would only
  // read them again.
  const lines =
    target < limit ? Math.max(target * LINES_SHARE, worthKeepingTokens(compaction, rankAll(compaction))) : 0;
  const wanted = smallest + newestTokens(compaction) + lines;
  return thin(compaction, Math.min(limit, Math.max(target, wanted)));
}

/** Thins down to the lines that are worth keeping. Returns undefined if the result would be over `limit`. */
export function thinEarly(compaction: Compaction, limit: number): Entry[] | undefined {
  const { entries, counter, tuning } = compaction;
  const smallest = smallestTokens(compaction, positionsFrom(0, entries.length), limit);
  const least = smallest + newestTokens(compaction) + tuning.leastKeptTokens * counter.scale.factor;
  if (least > limit) return undefined;
  const tokens = least + worthKeepingTokens(compaction, rankAll(compaction));
  return tokens <= limit ? thin(compaction, tokens) : undefined;
}

function thinOrFold(compaction: Compaction, size: Size): Entry[] | undefined {
  const thinned = thinWithRoom(compaction, size);
  if (thinned) return thinned;
  const { limit } = size;
  const tokens = foldedSize(compaction, size);
  const layout = fold(compaction, tokens) ?? (tokens < limit ? fold(compaction, limit) : undefined);
  return layout ? assemble(compaction, layout) : thin(compaction, limit);
}

function foldedSize(compaction: Compaction, { target, limit }: Size): number {
  if (target >= limit) return limit;
  const system = compaction.counter.entries(compaction.entries.filter(({ role }) => role === "system"));
  const words = notesTokens(compaction, notesOf(compaction), limit);
  return Math.min(limit, Math.max(target, system + words + newestTokens(compaction) + target * LINES_SHARE));
}
