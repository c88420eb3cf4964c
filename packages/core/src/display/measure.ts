import type { DisplayPart } from "./parts.js";

export type Measure = (parts: readonly DisplayPart[]) => number;

/** The largest count up to `most` whose parts fit, as near as a binary search finds it. */
export function largestFitting(most: number, fits: (count: number) => boolean): number {
  if (most === 0 || fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}
