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

export function openingOf({ sessions, requests, tokens }: Findings): string {
  const hosts = Object.entries(sessions).map(([host, number]) => `${host} ${count(number)}`);
  const total = Object.values(sessions).reduce((sum, number) => sum + number, 0);
  const replayed = `${count(total)} session${total === 1 ? "" : "s"} (${hosts.join(", ")})`;
  return `In ${replayed}, ${count(requests)} requests sent about ${count(tokens)} tokens of messages.`;
}

export function titleOf({ stage }: StageReport, { keepUnder }: Findings): string {
  if (stage === "thinning") return `+ thinning from ${count(keepUnder)} tokens`;
  return stage === "references" ? "+ references to repeated lines" : "condensing results";
}

/** The largest sources, and all the others as one. */
export function largestSources({ sources }: Findings): Findings["sources"] {
  if (sources.length <= ROWS + 1) return sources;
  const tokens = sources.slice(ROWS).reduce((sum, source) => sum + source.tokens, 0);
  return [...sources.slice(0, ROWS), { source: `${sources.length - ROWS} others`, tokens }];
}

export const NOTES = [
  "Each row includes the rows above it. The figures are estimates of tokens, not of money.",
  '"With cache" weighs each token as a prompt cache does, and counts the system text and the replies too.',
  "A miss is a step that used a name or a source line that pith would have left out. It costs a recall or a re-read.",
  "References work in pi and OpenCode. Early thinning works there and in Claude Code: pith init AGENT --keep-under SIZE.",
];
