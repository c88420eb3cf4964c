import type { Span } from "../problem.js";

/** Ranges of lines, searched in logarithmic time. */
export class SpanSet {
  readonly #starts: readonly number[];
  /** For each span, the furthest end of any span up to it. */
  readonly #furthestEnds: number[] = [];

  constructor(spans: readonly Span[]) {
    const sorted = spans.toSorted((a, b) => a.from - b.from);
    this.#starts = sorted.map(({ from }) => from);
    for (const { to } of sorted) this.#furthestEnds.push(Math.max(to, this.#furthestEnds.at(-1) ?? 0));
  }

  contains(id: number): boolean {
    return this.overlaps({ from: id, to: id });
  }

  overlaps({ from, to }: Span): boolean {
    return (this.#furthestEnds[countUpTo(this.#starts, to) - 1] ?? 0) >= from;
  }
}

/** How many numbers of an ascending list are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((ascending[middle] as number) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
