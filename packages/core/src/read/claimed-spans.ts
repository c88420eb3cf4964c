const MAX_SPANS = 1000;

/** The stretches of output that one tool printed. Each ends with its totals, since a script may run it more than once. */
export class ClaimedSpans {
  readonly spans: { from: number; to: number }[] = [];
  #endsWithTotals = false;

  extend(id: number, isTotals: boolean): void {
    const latest = this.spans[this.spans.length - 1];
    const isNewRun = this.#endsWithTotals && !isTotals && this.spans.length < MAX_SPANS;
    if (!latest || isNewRun) this.spans.push({ from: id, to: id });
    else latest.to = id;
    this.#endsWithTotals = isTotals;
  }
}
