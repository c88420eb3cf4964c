// What the text and the page of an audit both say.
import type { AuditReport, StageReport } from "@pith/agents/audit";
import type { UnknownToolAdvice } from "@pith/runtime/internal";
import { count } from "../tables.js";

export interface Findings extends AuditReport {
  readonly unknown: readonly UnknownToolAdvice[];
  readonly unread: readonly { readonly path: string; readonly reason: string }[];
}

export const ROWS = 10;

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function openingOf({ sessions, requests, tokens, stages }: Findings): string {
  const hosts = Object.entries(sessions).map(([host, number]) => `${host} ${count(number)}`);
  const total = Object.values(sessions).reduce((sum, number) => sum + number, 0);
  const replayed = `${count(total)} session${total === 1 ? "" : "s"} (${hosts.join(", ")})`;
  const saved = stages.at(-1)?.saved ?? 0;
  const change = saved < 0 ? `added ${percent(-saved)} to` : `saved ${percent(saved)} of`;
  return `pith would have ${change} the ${count(tokens)} tokens of messages that ${count(requests)} requests sent in ${replayed}.`;
}

export function titleOf({ stage }: StageReport, { keepUnder }: Findings): string {
  if (stage === "thinning")
    return `+ thinning old results${keepUnder ? `, also at ${count(keepUnder)} tokens` : ""}`;
  return stage === "references" ? "+ references to repeated lines" : "condensing results";
}

/** The largest sources, and all the others as one. */
export function largestSources({ sources }: Findings): Findings["sources"] {
  if (sources.length <= ROWS + 1) return sources;
  const tokens = sources.slice(ROWS).reduce((sum, source) => sum + source.tokens, 0);
  return [...sources.slice(0, ROWS), { source: `${sources.length - ROWS} others`, tokens }];
}

export const TERMS = {
  stages: "Each row includes the rows above it. The figures are estimates of tokens, not of money.",
  cache:
    '"With cache" weighs each token as a prompt cache does, and counts the system text, the replies and the pauses too.',
  miss: "A miss is a request whose reply used a name or a source line that pith would have left out. Each is charged one more request, which reads it again.",
};

/** What the hosts of these logs do not allow, and so is not counted for them. */
export function limitsOf({ stagesOf }: Findings): string[] {
  return Object.entries(stagesOf).flatMap(([host, stages]) => {
    if (stages.includes("thinning")) return [];
    if (stages.length > 0)
      return `For ${host} only condensing counts, since it lets nothing edit its conversation.`;
    return `For ${host} nothing counts, since by default it lets no hook replace a result.`;
  });
}
