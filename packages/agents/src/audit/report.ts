import type { StageName, StageTotals, Totals } from "@pith/compact/replay";
import type { UnknownTool } from "@pith/store";

/** What a host's system text and tool definitions usually take. No log holds them. */
export const SYSTEM_TOKENS = 20_000;
/** How providers weigh tokens against plain input: read from a prompt cache, written to it, and in a reply. */
const WEIGHTS = { cached: 0.1, written: 1.25, reply: 5 };

/** One stage, with those before it. Shares are from 0 to 1. */
export interface StageReport {
  readonly stage: Exclude<StageName, "logged">;
  readonly savedTokens: number;
  /** Of the messages' tokens, over all requests. */
  readonly saved: number;
  /** Of all tokens, each weighed as with a prompt cache. */
  readonly savedWithCache: number;
  /** Of the requests, those whose reply used a name or a source line that would have been left out. */
  readonly misses: number;
  /** The same among edits, for their source lines. */
  readonly editMisses: number;
}

export interface AuditReport {
  readonly keepUnder: number;
  /** How many were replayed, by host or format. */
  readonly sessions: Readonly<Record<string, number>>;
  readonly requests: number;
  readonly edits: number;
  /** Of the messages as they were logged, over all requests. */
  readonly tokens: number;
  /** The largest first. */
  readonly sources: readonly { readonly source: string; readonly tokens: number }[];
  readonly stages: readonly StageReport[];
  /** Commands with large output that no pack knows, the most output first. */
  readonly unknown: readonly UnknownTool[];
}

const share = (part: number, whole: number): number => (whole === 0 ? 0 : part / whole);

export function reportOf(
  totals: Totals,
): Pick<AuditReport, "requests" | "edits" | "tokens" | "sources" | "stages"> {
  const { requests, edits, replyTokens, stages, sources } = totals;
  const { logged } = stages;
  const weighed = ({ sent, cached }: StageTotals): number =>
    (cached + requests * SYSTEM_TOKENS) * WEIGHTS.cached +
    (sent - cached) * WEIGHTS.written +
    replyTokens * WEIGHTS.reply;
  const stageReport = (stage: StageReport["stage"]): StageReport => {
    const { sent, misses, editMisses } = stages[stage];
    return {
      stage,
      savedTokens: logged.sent - sent,
      saved: share(logged.sent - sent, logged.sent),
      savedWithCache: share(weighed(logged) - weighed(stages[stage]), weighed(logged)),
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
