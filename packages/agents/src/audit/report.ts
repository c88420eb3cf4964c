import type { RequestSizes, StageName, Totals } from "@pith/compact/replay";
import type { UnknownTool } from "@pith/store";

/** The figures for one stage together with those before it. Shares are from 0 to 1. */
export interface StageReport {
  readonly stage: Exclude<StageName, "logged">;
  readonly savedTokens: number;
  /** The share of the messages' tokens that is saved, over all requests and after the cost of every miss. */
  readonly saved: number;
  /** The share saved when each token is weighted by its price with a prompt cache. */
  readonly savedWithCache: number;
  /** The share of requests whose reply used a name or a source line that would have been left out. */
  readonly misses: number;
  /** The share of edits that quoted a source line that would have been left out. */
  readonly editMisses: number;
}

/** The requests of one session, in order. */
export interface Timeline {
  readonly name: string;
  readonly requests: readonly RequestSizes[];
}

export interface AuditReport {
  readonly keepUnder: number | undefined;
  /** How many sessions were replayed, by host or format. */
  readonly sessions: Readonly<Record<string, number>>;
  /** The stages that each host or format allows. */
  readonly stagesOf: Readonly<Record<string, readonly StageReport["stage"][]>>;
  readonly requests: number;
  readonly edits: number;
  /** The tokens of the messages as they were logged, summed over all requests. */
  readonly tokens: number;
  /** Where the tokens came from, the largest source first. */
  readonly sources: readonly { readonly source: string; readonly tokens: number }[];
  readonly stages: readonly StageReport[];
  /** The session with the most requests. */
  readonly longest: Timeline | undefined;
  /** Commands with large output that no pack knows, the most output first. */
  readonly unknown: readonly UnknownTool[];
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export function reportOf(
  totals: Totals,
): Pick<AuditReport, "requests" | "edits" | "tokens" | "sources" | "stages"> {
  const { requests, edits, stages, sources } = totals;
  const { logged } = stages;
  const stageReport = (stage: StageReport["stage"]): StageReport => {
    const { sent, cost, misses, editMisses } = stages[stage];
    return {
      stage,
      savedTokens: logged.sent - sent,
      saved: share(logged.sent - sent, logged.sent),
      savedWithCache: share(logged.cost - cost, logged.cost),
      misses: share(misses, requests),
      editMisses: share(editMisses, edits),
    };
  };
  return {
    requests,
    edits,
    tokens: logged.sent,
    sources: Array.from(sources, ([source, tokens]) => ({ source, tokens })).sort(
      (a, b) => b.tokens - a.tokens,
    ),
    stages: (["condensing", "references", "thinning"] as const).map(stageReport),
  };
}
