import type { LanguageModel } from "ai";
import { messageOf } from "../errors.js";
import type { FallbackStrategy } from "../events.js";
import type { Entry } from "../formats/format.js";
import type { History } from "../history/history.js";
import { notesOf, notesTokens } from "../ledger/notes.js";
import { awaitingEditTokens } from "../relevance/likely-edits.js";
import { positionsFrom } from "../thin/thinner.js";
import { withDecisions } from "./decisions.js";
import { fold } from "./fold.js";
import { assemble } from "./layout.js";
import type { RlmLimits } from "./rlm.js";
import { thin } from "./thin.js";
import { truncate } from "./truncate.js";

/** With less of the target than this for lines and names, a ledger makes better use of the room than stubs do. */
const MIN_LINES_SHARE = 0.25;
/** The share of the target that lines and names get when the result may go over it. */
const LINES_SHARE = 0.35;

/** The size to aim for. The result goes over it, up to `limit`, where that keeps messages or words. */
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
  history: History,
  size: Size,
  model: LanguageModel | undefined,
  limits: RlmLimits | undefined,
): Promise<StrategyResult> {
  let modelError: string | undefined;
  if (model) {
    try {
      const layout = await withDecisions(history, foldedSize(history, size), model, limits);
      return { strategy: "rlm", entries: assemble(history, layout) };
    } catch (error) {
      modelError = messageOf(error);
    }
  }
  const { limit, lastResort = limit } = size;
  const entries =
    thinOrFold(history, size) ??
    (lastResort > limit ? thinOrFold(history, { ...size, limit: lastResort }) : undefined);
  if (entries) return { strategy: "chunk_compress", entries, modelError };
  return { strategy: "truncate", entries: assemble(history, truncate(history, lastResort)), modelError };
}

function thinOrFold(history: History, size: Size): Entry[] | undefined {
  const { thinner, entries } = history;
  const { target, limit } = size;
  const smallest = thinner.smallestTokens(positionsFrom(0, entries.length), limit);
  const fixed = entries.filter(({ role }) => role === "system");
  const room = Math.max(0, target - history.counter.entries(fixed));
  if (smallest + room * MIN_LINES_SHARE <= limit) {
    // An agent that has read the files of its task and has yet to edit them would have to read them again.
    const lines = target < limit ? target * LINES_SHARE + awaitingEditTokens(history) : 0;
    const wanted = smallest + thinner.newestTokens() + lines;
    const thinned = thin(history, Math.min(limit, Math.max(target, wanted)));
    if (thinned) return thinned;
  }
  const tokens = foldedSize(history, size);
  const layout = fold(history, tokens) ?? (tokens < limit ? fold(history, limit) : undefined);
  return layout ? assemble(history, layout) : thin(history, limit);
}

function foldedSize(history: History, { target, limit }: Size): number {
  if (target >= limit) return limit;
  const system = history.counter.entries(history.entries.filter(({ role }) => role === "system"));
  const words = notesTokens(history, notesOf(history), limit);
  return Math.min(
    limit,
    Math.max(target, system + words + history.thinner.newestTokens() + target * LINES_SHARE),
  );
}
