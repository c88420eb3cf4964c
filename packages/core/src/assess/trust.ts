import type { RunEnd, Span } from "../classification.js";
import type { CommandInfo } from "../command/inspect.js";
import { isError } from "../problem-kinds.js";
import type { PatternReport } from "../read/report-builder.js";
import { SpanSet } from "./spans.js";

/** How far the reports of the tools' patterns can be trusted. */
export interface Trust {
  /** The reports whose summaries can be trusted. */
  readonly trusted: readonly PatternReport[];
  /** Those of them that the first line quotes. */
  readonly inHeadline: readonly PatternReport[];
  /** The patterns account for how the run ended. If not, the generic reader's results are used too. */
  readonly isExplained: boolean;
  /** A tool that printed its totals found errors, whether or not the totals can be trusted. */
  readonly toolsFoundErrors: boolean;
  /** What the patterns called noise is noise. After a failure that they cannot explain, it is read again. */
  readonly areClaimsTrusted: boolean;
  /** The lines that a tool's trusted totals account for. */
  readonly coveredByTotals: SpanSet;
}

export function hasTotals({ tallyCount }: PatternReport): boolean {
  return tallyCount > 0;
}

export function hasFailed({ answers }: CommandInfo, { exitCode }: RunEnd): boolean {
  return exitCode !== null && exitCode !== 0 && !answers.includes(exitCode);
}

/** The command named this tool, as against a script that happened to run it. */
export function isNamed({ matched }: CommandInfo, { pattern }: PatternReport): boolean {
  return matched.some((entry) => entry.pattern === pattern);
}

function ranAlone(commandInfo: CommandInfo, report: PatternReport): boolean {
  return commandInfo.programs.length === 1 && isNamed(commandInfo, report);
}

function hasErrors({ problems }: PatternReport): boolean {
  return problems.some(isError);
}

function failsOnWarnings(commandInfo: CommandInfo, report: PatternReport): boolean {
  const isLinter = report.pattern.category === "lint" || commandInfo.category === "lint";
  return report.problems.length > 0 && (isLinter || (ranAlone(commandInfo, report) && hasTotals(report)));
}

/** A tool that ran alone printed all that came before its totals, header or no header. */
function spansOf(commandInfo: CommandInfo, report: PatternReport): readonly Span[] {
  return ranAlone(commandInfo, report) ? [{ from: 1, to: report.spans.at(-1)?.to ?? 0 }] : report.spans;
}

/** The headline quotes the command's own tool, and the tools that it ran on the way only if they found errors. */
function chooseForHeadline(
  commandInfo: CommandInfo,
  tools: readonly PatternReport[],
  trusted: readonly PatternReport[],
): readonly PatternReport[] {
  if (!tools.some((report) => isNamed(commandInfo, report) && hasTotals(report))) return trusted;
  return trusted.filter((report) => isNamed(commandInfo, report) || hasErrors(report));
}

export function trustOf(commandInfo: CommandInfo, tools: readonly PatternReport[], end: RunEnd): Trust {
  const isCutShort = end.partial === true || end.signal !== undefined;
  const trusted = tools.filter(({ summary, checksHold }) => summary && checksHold && !isCutShort);
  const explainFailure =
    tools.some(hasErrors) || trusted.some((report) => failsOnWarnings(commandInfo, report));
  const isFailure = hasFailed(commandInfo, end);
  const areClaimsTrusted = tools.every(({ checksHold }) => checksHold) && (!isFailure || explainFailure);
  const isExplained = areClaimsTrusted && !isCutShort && (isFailure || trusted.length > 0);
  const covering = isExplained ? trusted.filter(hasTotals) : [];
  return {
    trusted,
    inHeadline: chooseForHeadline(commandInfo, tools, trusted),
    isExplained,
    toolsFoundErrors: tools.some(
      (report) => report.talliedFailures || (hasTotals(report) && hasErrors(report)),
    ),
    areClaimsTrusted,
    coveredByTotals: new SpanSet(covering.flatMap((report) => spansOf(commandInfo, report))),
  };
}
