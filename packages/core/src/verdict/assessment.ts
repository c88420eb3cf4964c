import type { RunEnd } from "../classification.js";
import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import { readsDocument } from "../input/records/readers.js";
import { HEADLINE_WIDTH } from "../limits.js";
import type { Problem, Severity, Verdict } from "../problem.js";
import { isError } from "../problem-kinds.js";
import type { Line } from "../read/line.js";
import type { ReaderResults } from "../read/reader.js";
import type { Note, PatternReport } from "../read/report-builder.js";
import { says } from "../read/words.js";
import { looksLikeLogLine } from "../text/shape.js";
import { SpanSet } from "../text/spans.js";
import { hasFailed, hasTotals, isNamed, type Trust, trustOf } from "./trust.js";

const LOG_SAMPLE = 200;

/** The conclusions drawn from the patterns' reports, checked against each other and the exit status. */
export interface Assessment extends Trust {
  readonly verdict: Verdict;
  /** The command printed a file or a listing, in which "error" is only a word. */
  readonly isPlainText: boolean;
  /** The reports that bear on how the run ended. */
  readonly tools: readonly PatternReport[];
  readonly problems: readonly Problem[];
  readonly overflow: PatternReport["overflow"];
  /** The tools' notes, and the totals that the first line does not give, as they were printed. */
  readonly notes: readonly Note[];
}

function isLog(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, LOG_SAMPLE).filter(({ role }) => role !== "blank");
  return sample.filter(({ raw }) => looksLikeLogLine(raw)).length > sample.length / 2;
}

/** A file is read for errors only if it is a log, or a saved run of a tool. */
function isPlainText(commandInfo: CommandInfo, { tools, lines }: ReaderResults, end: RunEnd): boolean {
  const { category, isMixed } = commandInfo;
  if (!isContentOrData(category) || isMixed || hasFailed(commandInfo, end)) return false;
  // Timestamped rows do not count as a log if a pattern lists most of them in its outline.
  const outlined = tools.flatMap(({ sections }) => sections).reduce((total, { count }) => total + count, 0);
  return !tools.some(hasTotals) && (category === "data" || outlined > lines.length / 2 || !isLog(lines));
}

/** Where a step failed, what the others printed is no problem of this run. */
function inFailedSteps(
  { hasFailedStep, failedSpans }: ReaderResults,
  report: PatternReport,
): PatternReport[] {
  if (!hasFailedStep) return [report];
  const isInside = ({ span }: Problem | Note): boolean => failedSpans.contains(span.from);
  if (!report.spans.some((span) => failedSpans.overlaps(span))) return [];
  const { problems, notes, tallyLines } = report;
  return [
    {
      ...report,
      problems: problems.filter(isInside),
      notes: notes.filter(isInside),
      tallyLines: tallyLines.filter(isInside),
    },
  ];
}

/** A tool can print its report twice, as text and as records. The text is the fuller. */
function isSecondCopy(report: PatternReport, reports: readonly PatternReport[]): boolean {
  const errors = report.problems.filter(isError);
  const isOriginal = (other: PatternReport): boolean => {
    const others = other.problems.filter(isError);
    const lines = new Set(others.map(({ line }) => line));
    const isAlike =
      others.length === errors.length && errors.every(({ line }) => line === undefined || lines.has(line));
    const isSameKind = other.pattern.category === report.pattern.category;
    return !readsDocument(other.pattern) && isSameKind && hasTotals(other) && other.checksHold && isAlike;
  };
  return readsDocument(report.pattern) && reports.some(isOriginal);
}

/** Leaves out what starts inside a problem that a tool's pattern has read. */
function unreported(found: readonly Problem[], reported: readonly Problem[]): Problem[] {
  const reports = new SpanSet(reported.filter(({ message }) => message !== "").map(({ span }) => span));
  return found.filter(({ span }) => !reports.contains(span.from));
}

/** Whether the line is totals that report trouble with no number, such as `FAILED`. A summary cannot quote that. */
export function isBareFailure({ block, body }: Line): boolean {
  return block?.kind === "tally" && !/\d/.test(body) && says("trouble", body);
}

/** Whether the totals are followed by a line that speaks of trouble, such as one of a script's later commands. */
function isContradicted(results: ReaderResults, { trusted }: Trust): boolean {
  const lastTotals = Math.max(...trusted.map(({ tallyLines }) => tallyLines.at(-1)?.span.to ?? 0));
  const isLaterTrouble = ({ id, role, body }: Line): boolean =>
    id > lastTotals && role === "unknown" && says("trouble", body);
  return results.lines.some((line) => isBareFailure(line) || isLaterTrouble(line));
}

function verdictOf(
  commandInfo: CommandInfo,
  results: ReaderResults,
  end: RunEnd,
  trust: Trust,
  problems: readonly Problem[],
): Verdict {
  if (end.exitCode) return hasFailed(commandInfo, end) ? "failed" : "answered";
  if (trust.toolsFoundErrors || problems.some(isError) || results.hasFailedStep) return "problems";
  const hasOwnSummary = trust.isExplained && trust.trusted.some(hasTotals);
  return end.exitCode === 0 && hasOwnSummary && !isContradicted(results, trust) ? "passed" : "unknown";
}

/** Whether to show the totals as printed: they are too long for the headline, or from a tool that it does not name. */
function isWorthQuoting(report: PatternReport, { inHeadline }: Trust): boolean {
  const toolOf = ({ pattern }: PatternReport): string | undefined =>
    (pattern.label ?? pattern.name).split(" ")[0];
  if ((report.summary?.length ?? 0) > HEADLINE_WIDTH / 2) return true;
  const isOfAnotherTool = inHeadline.every((other) => toolOf(other) !== toolOf(report));
  return isOfAnotherTool && report.tallyCount > 0 && report.pattern.category === "status";
}

function sumOverflow(reports: readonly PatternReport[]): PatternReport["overflow"] {
  const sum = (severity: Severity): number =>
    reports.reduce((total, report) => total + report.overflow[severity], 0);
  return { error: sum("error"), warning: sum("warning") };
}

export function assess(commandInfo: CommandInfo, results: ReaderResults, end: RunEnd): Assessment {
  const isText = isPlainText(commandInfo, results, end);
  const reports = isText ? results.tools.filter((report) => isNamed(commandInfo, report)) : results.tools;
  const tools = reports
    .filter((report) => !isSecondCopy(report, reports))
    .flatMap((report) => inFailedSteps(results, report));
  const generic = isText || !results.generic ? [] : inFailedSteps(results, results.generic);
  const trust = trustOf(commandInfo, tools, end, results.hasFailedStep);

  const reported = tools.flatMap(({ problems }) => problems);
  const found = unreported(
    generic.flatMap(({ problems }) => problems),
    reported,
  );
  // Drop generic errors in lines that trusted totals cover. The tool did not count them, so a test only printed them.
  const problems = [...reported, ...found.filter(({ span }) => !trust.coveredByTotals.contains(span.from))];
  // A document's totals are never quoted, since pith wrote those lines itself.
  const unquoted = tools.filter(
    (report) =>
      !readsDocument(report.pattern) && (!trust.trusted.includes(report) || isWorthQuoting(report, trust)),
  );
  const named = results.hasSeveralSteps
    ? problems
    : problems.map((problem) => ({ ...problem, step: undefined }));
  return {
    ...trust,
    verdict: verdictOf(commandInfo, results, end, trust, problems),
    isPlainText: isText,
    tools,
    problems: named,
    overflow: sumOverflow(tools),
    notes: [...tools.flatMap(({ notes }) => notes), ...unquoted.flatMap(({ tallyLines }) => tallyLines)],
  };
}
