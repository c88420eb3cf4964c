import type { Span } from "../classification.js";

/** Ranges of lines, searched in logarithmic time. */
export class SpanSet {
  readonly #starts: readonly number[];
  /** How far any span up to this one reaches. */
  readonly #reaches: number[] = [];

  constructor(spans: readonly Span[]) {
    const sorted = spans.toSorted((a, b) => a.from - b.from);
    this.#starts = sorted.map(({ from }) => from);
    for (const { to } of sorted) this.#reaches.push(Math.max(to, this.#reaches.at(-1) ?? 0));
  }

  holds(lineNumber: number): boolean {
    return this.meets({ from: lineNumber, to: lineNumber });
  }

  meets({ from, to }: Span): boolean {
    let low = 0;
    let high = this.#starts.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#starts[middle] ?? 0) <= to) low = middle + 1;
      else high = middle;
    }
    return (this.#reaches[low - 1] ?? 0) >= from;
  }
}
