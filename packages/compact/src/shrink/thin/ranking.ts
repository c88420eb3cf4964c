import { classifyUse } from "../../session/failures.js";
import { isDistinctive } from "../../session/known-text.js";
import { recallIdOf } from "../../session/marks.js";
import type { Compaction } from "../compaction.js";
import type { Weights } from "../tuning.js";
import { type Candidate, candidatesIn, type Signals } from "./candidates.js";
import type { PlacedPassage } from "./passages.js";
import type { Piece } from "./pieces.js";

/** An estimate that is close enough for ranking, and saves counting the tokens of text that will be left out. */
export const CHARS_PER_TOKEN = 4;
const PROBLEM_CHARS = 40;
const MAX_PROBLEM_LINES = 200;

export interface RankedCandidate extends Candidate {
  /** The misses that leaving it out is expected to cause, for each of its tokens. */
  readonly worth: number;
}

/** The candidates in the messages at these positions, by falling `worth`. Among equals, the newest is first. */
export function rank(compaction: Compaction, positions: readonly number[]): RankedCandidate[] {
  const { lineWeights, nameWeights } = compaction.tuning;
  const ranked = candidatesIn(compaction, positions).map((candidate) => {
    const { own, signals, content } = candidate;
    const forLines = own.lines.length > 0 ? expectedMisses(signals, lineWeights) : 0;
    const forNames = own.names.length > 0 ? expectedMisses(signals, nameWeights) : 0;
    return { ...candidate, worth: ((forLines + forNames) * CHARS_PER_TOKEN) / (content.text.length || 1) };
  });
  return ranked.sort((a, b) => b.worth - a.worth);
}

function expectedMisses(signals: Signals, weights: Weights): number {
  let exponent = weights.base;
  for (const name in signals)
    exponent += signals[name as keyof Signals] * (weights[name as keyof Signals] ?? 0);
  return Math.exp(exponent);
}

/** The pieces that show what is wrong, if the passage is of a call whose failure is still open. */
export function piecesWithFailure(
  { failures, registry }: Compaction,
  { use, pieces }: PlacedPassage,
): readonly Piece[] {
  if (!use || !failures.includes(use)) return [];
  // The output is already a display, which is mostly problems, so all of it counts.
  if (recallIdOf(use.output)) return pieces;
  const lines = use.output.split("\n");
  const problems = classifyUse(use, registry)?.problems ?? [];
  const openings = problems
    .flatMap(({ span }) => lines.slice(span.from - 1, span.to))
    .map((line) => line.trim().slice(0, PROBLEM_CHARS))
    .filter(isDistinctive)
    .slice(0, MAX_PROBLEM_LINES);
  const showing = pieces.filter(({ text }) => openings.some((opening) => text.includes(opening)));
  return showing.length > 0
    ? showing
    : pieces.filter((piece, index) => index === 0 || piece === pieces.at(-1));
}
