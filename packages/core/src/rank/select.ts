import { GAP_COST, LENGTH_COST, ROUTINE_COST } from "./weights.js";

/** A line's score is weighted by its length up to this, since a long line says little more than its start. */
const MOST_WEIGHT = 100;
/** Caps the characters that a long line is penalised for, since one huge line may be the whole output. */
const MOST_CHARGED = 1000;

export interface Candidate {
  /** Minus infinity for a line that is routine. It is shown only where that is cheaper than a gap. */
  readonly score: number;
  /** In characters. Infinity for a line that must not be shown. */
  readonly size: number;
  /** The lines just before it were discarded, so there is a gap whatever is chosen. */
  readonly isAfterGap: boolean;
}

/**
 * Chooses the lines that maximise the total of score minus `price`, less a cost for each gap. So a weak line between
 * two strong ones is shown, a middling line on its own is not, and the result reads as passages.
 */
export function selectLines(candidates: readonly Candidate[], price: number): Uint8Array {
  // Dynamic programming: `shown` and `hidden` are the best totals so far with the latest line shown or hidden. The two
  // arrays record, for each case, whether the line before was shown, so that the best choice can be traced back.
  let shown = 0;
  let hidden = Number.NEGATIVE_INFINITY;
  const shownAfterShown = new Uint8Array(candidates.length);
  const hiddenAfterShown = new Uint8Array(candidates.length);
  for (let index = 0; index < candidates.length; index += 1) {
    const { score, size, isAfterGap } = candidates[index] as Candidate;
    const isRanked = Number.isFinite(score) && Number.isFinite(size);
    const weight = Math.min(size, MOST_WEIGHT);
    const gain = isRanked
      ? (score - price) * weight - LENGTH_COST * Math.min(size - weight, MOST_CHARGED)
      : -ROUTINE_COST * size;
    const goingOn = isAfterGap ? shown - GAP_COST : shown;
    const leavingOff = shown - GAP_COST;
    shownAfterShown[index] = Number(goingOn >= hidden);
    hiddenAfterShown[index] = Number(leavingOff > hidden);
    shown = Math.max(goingOn, hidden) + gain;
    hidden = Math.max(leavingOff, hidden);
  }
  const chosen = new Uint8Array(candidates.length);
  let isShown = Number(shown > hidden);
  for (let index = candidates.length - 1; index >= 0; index -= 1) {
    chosen[index] = isShown;
    isShown = (isShown ? shownAfterShown : hiddenAfterShown)[index] as number;
  }
  return chosen;
}
