import type { RunEnd } from "../classification.js";
import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import type { Span } from "../problem.js";
import { isError } from "../problem-kinds.js";
import type { PatternReport } from "../read/report-builder.js";
import { SpanSet } from "../text/spans.js";

/** How far the reports of the tools' patterns can be trusted. */
export interface Trust {
  /** The reports whose summaries can be trusted. */
  readonly trusted: readonly PatternReport[];
  /** The trusted reports that the headline quotes. */
  readonly inHeadline: readonly PatternReport[];
  /** The patterns account for how the run ended. */
  readonly isExplained: boolean;
  /** A tool that printed its totals found errors, whether or not the totals can be trusted. */
  readonly toolsFoundErrors: boolean;
  /** The lines that a tool's trusted totals account for. */
  readonly coveredByTotals: SpanSet;
}

export function hasTotals({ tallyCount }: PatternReport): boolean {
  return tallyCount > 0;
}

export function hasFailed({ answers }: CommandInfo, { exitCode }: RunEnd): boolean {
  return exitCode !== null && exitCode !== 0 && !answers.includes(exitCode);
}

/** Whether the command line names this tool, as opposed to a script that happens to run it. */
export function isNamed({ matched }: CommandInfo, { pattern }: PatternReport): boolean {
  return matched.some((entry) => entry.pattern === pattern);
}

function ranAlone(commandInfo: CommandInfo, report: PatternReport): boolean {
  const { tools, category } = commandInfo;
  return tools.length === 1 && !isContentOrData(category) && isNamed(commandInfo, report);
}

export function hasErrors({ problems }: PatternReport): boolean {
  return problems.some(isError);
}

export function failsOnWarnings(commandInfo: CommandInfo, report: PatternReport): boolean {
  const isLinter = report.pattern.category === "lint" || commandInfo.category === "lint";
  return report.problems.length > 0 && (isLinter || (ranAlone(commandInfo, report) && hasTotals(report)));
}

/** If the tool ran alone, everything up to its last claimed line is its output, even the lines before its first. */
function spansOf(commandInfo: CommandInfo, report: PatternReport): readonly Span[] {
  return ranAlone(commandInfo, report) ? [{ from: 1, to: report.spans.at(-1)?.to ?? 0 }] : report.spans;
}

/**
 * The headline quotes the command's own tools and those that found errors. If there are none, it quotes every tool or,
 * after a failure, only the last, since the earlier ones cannot have caused it.
 */
function chooseForHeadline(
  commandInfo: CommandInfo,
  trusted: readonly PatternReport[],
  isFailure: boolean,
): readonly PatternReport[] {
  const isOwn = (report: PatternReport): boolean => isNamed(commandInfo, report) && hasTotals(report);
  if (!trusted.some((report) => isOwn(report) || (isFailure && hasErrors(report))))
    return isFailure ? trusted.slice(-1) : trusted;
  return trusted.filter((report) => isNamed(commandInfo, report) || hasErrors(report));
}

export function trustOf(
  commandInfo: CommandInfo,
  tools: readonly PatternReport[],
  end: RunEnd,
  hasFailedStep: boolean,
): Trust {
  const isCutShort = end.partial === true || end.signal !== undefined;
  const trusted = tools.filter(({ summary, checksHold }) => summary && checksHold && !isCutShort);
  const explainFailure =
    tools.some(hasErrors) || trusted.some((report) => failsOnWarnings(commandInfo, report));
  const isFailure = hasFailedStep || hasFailed(commandInfo, end);
  const areClaimsTrusted = tools.every(({ checksHold }) => checksHold) && (!isFailure || explainFailure);
  const isExplained = areClaimsTrusted && !isCutShort && (isFailure || trusted.length > 0);
  const covering = isExplained ? trusted.filter(hasTotals) : [];
  return {
    trusted,
    inHeadline: chooseForHeadline(commandInfo, trusted, isFailure),
    isExplained,
    toolsFoundErrors: tools.some(
      (report) => report.talliedFailures || (hasTotals(report) && hasErrors(report)),
    ),
    coveredByTotals: new SpanSet(covering.flatMap((report) => spansOf(commandInfo, report))),
  };
}
