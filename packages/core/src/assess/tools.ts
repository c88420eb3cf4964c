import type { RunEnd, Span } from "../classification.js";
import type { Plan } from "../command/plan.js";
import { isError } from "../problem-kinds.js";
import type { Report } from "../read/dossier.js";
import { SpanSet } from "./spans.js";

/** How far the reports of the tools' patterns can be believed. */
export interface Standing {
  /** The reports whose summaries can be believed. */
  readonly summarised: readonly Report[];
  /** Those of them that the first line quotes. */
  readonly headlined: readonly Report[];
  /** The patterns account for how the run ended. If not, the generic reader takes over. */
  readonly isExplained: boolean;
  /** A tool that printed its totals found errors, whether or not the totals can be believed. */
  readonly toolsFoundErrors: boolean;
  /** What the patterns called noise is noise. A failure that they cannot explain may be hiding in it. */
  readonly areClaimsSound: boolean;
  /** The lines that a tool's believed totals speak for. */
  readonly vouchedFor: SpanSet;
}

export function hasTotals({ tallyCount }: Report): boolean {
  return tallyCount > 0;
}

export function hasFailed({ answers }: Plan, { exitCode }: RunEnd): boolean {
  return exitCode !== null && exitCode !== 0 && !answers.includes(exitCode);
}

/** The command named this tool, as against a script that happened to run it. */
export function isNamed({ matched }: Plan, { pattern }: Report): boolean {
  return matched.some((entry) => entry.pattern === pattern);
}

function ranAlone(plan: Plan, report: Report): boolean {
  return plan.programs.length === 1 && isNamed(plan, report);
}

function hasErrors({ problems }: Report): boolean {
  return problems.some(isError);
}

function failsOnWarnings(plan: Plan, report: Report): boolean {
  const isLinter = report.pattern.category === "lint" || plan.category === "lint";
  return report.problems.length > 0 && (isLinter || (ranAlone(plan, report) && hasTotals(report)));
}

/** A tool that ran alone printed all that came before its totals, header or no header. */
function spansOf(plan: Plan, report: Report): readonly Span[] {
  return ranAlone(plan, report) ? [{ from: 1, to: report.spans.at(-1)?.to ?? 0 }] : report.spans;
}

/** The command's own tool speaks for the run. The tools that it ran on the way matter only if they found errors. */
function chooseHeadlined(
  plan: Plan,
  tools: readonly Report[],
  summarised: readonly Report[],
): readonly Report[] {
  if (!tools.some((report) => isNamed(plan, report) && hasTotals(report))) return summarised;
  return summarised.filter((report) => isNamed(plan, report) || hasErrors(report));
}

export function weighTools(plan: Plan, tools: readonly Report[], end: RunEnd): Standing {
  const isCutShort = end.partial === true || end.signal !== undefined;
  const summarised = tools.filter(({ summary, checksHold }) => summary && checksHold && !isCutShort);
  const explainFailure = tools.some(hasErrors) || summarised.some((report) => failsOnWarnings(plan, report));
  const isFailure = hasFailed(plan, end);
  const areClaimsSound = tools.every(({ checksHold }) => checksHold) && (!isFailure || explainFailure);
  const isExplained = areClaimsSound && !isCutShort && (isFailure || summarised.length > 0);
  const vouching = isExplained ? summarised.filter(hasTotals) : [];
  return {
    summarised,
    headlined: chooseHeadlined(plan, tools, summarised),
    isExplained,
    toolsFoundErrors: tools.some(
      (report) => report.talliedFailures || (hasTotals(report) && hasErrors(report)),
    ),
    areClaimsSound,
    vouchedFor: new SpanSet(vouching.flatMap((report) => spansOf(plan, report))),
  };
}
