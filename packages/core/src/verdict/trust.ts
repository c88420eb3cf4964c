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
  /** Those of them that the first line quotes. */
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

/** The command named this tool, as against a script that happened to run it. */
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

/** A tool that ran alone printed all that came before its totals, header or no header. */
function spansOf(commandInfo: CommandInfo, report: PatternReport): readonly Span[] {
  return ranAlone(commandInfo, report) ? [{ from: 1, to: report.spans.at(-1)?.to ?? 0 }] : report.spans;
}

/**
 * The headline quotes the tools that found errors, and the command's own. If there are neither, it quotes them all, or
 * after a failure the last, which is the only one that could have to do with it.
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
