/** Each stage includes the ones before it. */
export const STAGE_NAMES = ["logged", "condensing", "references", "thinning"] as const;
export type StageName = (typeof STAGE_NAMES)[number];

export interface StageTotals {
  /** The tokens of the messages, summed over all requests. Each miss counts as one more request. */
  sent: number;
  /** All tokens, each weighted by its price with a prompt cache. */
  cost: number;
  /** Replies whose calls used a name or a source line that was no longer in the context. */
  misses: number;
  editMisses: number;
}

export interface Totals {
  requests: number;
  /** Replies that edit lines which the agent had seen. */
  edits: number;
  readonly stages: Record<StageName, StageTotals>;
  /** The logged tokens over all requests, by tool or by who wrote them. */
  readonly sources: Map<string, number>;
}

export function emptyStageTotals(): StageTotals {
  return { sent: 0, cost: 0, misses: 0, editMisses: 0 };
}

export function emptyTotals(): Totals {
  const stages = STAGE_NAMES.map((name) => [name, emptyStageTotals()]);
  return { requests: 0, edits: 0, stages: Object.fromEntries(stages), sources: new Map() };
}

export function addTotals(sum: Totals, added: Totals): void {
  for (const key of ["requests", "edits"] as const) sum[key] += added[key];
  for (const name of STAGE_NAMES) {
    for (const key of ["sent", "cost", "misses", "editMisses"] as const)
      sum.stages[name][key] += added.stages[name][key];
  }
  for (const [source, tokens] of added.sources)
    sum.sources.set(source, (sum.sources.get(source) ?? 0) + tokens);
}
