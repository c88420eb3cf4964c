import type { RequestSizes, StageName, Totals } from "@pith/compact/replay";
import type { UnknownTool } from "@pith/store";

/** One stage, with those before it. Shares are from 0 to 1. */
export interface StageReport {
  readonly stage: Exclude<StageName, "logged">;
  readonly savedTokens: number;
  /** Of the messages' tokens over all requests, after the cost of every miss. */
  readonly saved: number;
  /** Of all tokens, each weighed as with a prompt cache. */
  readonly savedWithCache: number;
  /** Of the requests, those whose reply used a name or a source line that would have been left out. */
  readonly misses: number;
  /** The same among edits, for their source lines. */
  readonly editMisses: number;
}

/** The requests of one session, in order. */
export interface Timeline {
  readonly name: string;
  readonly requests: readonly RequestSizes[];
}

export interface AuditReport {
  readonly keepUnder: number | undefined;
  /** How many were replayed, by host or format. */
  readonly sessions: Readonly<Record<string, number>>;
  /** The stages that each of those allows. */
  readonly stagesOf: Readonly<Record<string, readonly StageReport["stage"][]>>;
  readonly requests: number;
  readonly edits: number;
  /** Of the messages as they were logged, over all requests. */
  readonly tokens: number;
  /** The largest first. */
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
