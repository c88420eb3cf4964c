import type { Problem, RunEnd, Severity, Span, Verdict } from "./classification.js";
import { isAskedFor, type Plan } from "./command/plan.js";
import type { Results } from "./read/reader.js";
import type { Report } from "./read/reading.js";
import type { Line } from "./text/lines.js";
import { looksLikeLogLine } from "./text/shape.js";

const LOG_SAMPLE = 200;

/** What the readings of a run come to, once they are weighed against each other and the exit status. */
export interface Assessment {
  readonly verdict: Verdict;
  /** The reports whose summaries can be believed. */
  readonly summarised: readonly Report[];
  /** Those of them that the first line quotes. */
  readonly headlined: readonly Report[];
  readonly problems: readonly Problem[];
  readonly unheld: Report["unheld"];
  /** Error-like lines that a tool's run printed, though its own totals do not count them. */
  readonly remarks: readonly Problem[];
  readonly notes: readonly string[];
  /** Lines that look like totals, where no pattern explains the run. */
  readonly genericNotes: readonly string[];
  /** The tools' patterns account for how the run ended. If not, the generic reader has taken over. */
  readonly isExplained: boolean;
  /** A tool that printed its totals found errors, whether or not the totals can be believed. */
  readonly toolsFoundErrors: boolean;
  readonly isLog: boolean;
  /** The lines that nothing else in the display stands for. */
  readonly leftovers: readonly Line[];
}

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** It has a place, or is a test with a message: more than a stray line, or a name in a list. */
export function isFirm({ name, file, message }: Problem): boolean {
  return file !== undefined || (name !== undefined && message !== "");
}

function holdsLine({ from, to }: Span, lineNumber: number): boolean {
  return from <= lineNumber && lineNumber <= to;
}

/** Answers whether a span meets any of `spans`, in logarithmic time. */
function overlapTest(spans: readonly Span[]): (span: Span) => boolean {
  const sorted = spans.toSorted((a, b) => a.from - b.from);
  let furthest = 0;
  const reach = sorted.map(({ to }) => {
    furthest = Math.max(furthest, to);
    return furthest;
  });
  return ({ from, to }) => {
    let [low, high] = [0, sorted.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((sorted[middle]?.from ?? 0) <= to) low = middle + 1;
      else high = middle;
    }
    return (reach[low - 1] ?? 0) >= from;
  };
}

function isLogLike(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, LOG_SAMPLE).filter(({ text }) => text.trim() !== "");
  return sample.filter(({ text, claimed }) => !claimed && looksLikeLogLine(text)).length > sample.length / 2;
}

function hasTotals({ tallyCount }: Report): boolean {
  return tallyCount > 0;
}

function verdictOf(plan: Plan, { exitCode }: RunEnd, hasErrors: boolean, hasOwnSummary: boolean): Verdict {
  if (exitCode !== null && exitCode !== 0) return plan.answers.includes(exitCode) ? "answered" : "failed";
  if (hasErrors) return "problems";
  return exitCode === 0 && hasOwnSummary ? "passed" : "unknown";
}

/** The generic reader's problems that the tools' patterns have not reported, or ruled out. */
function genericFindings(results: Results, reported: readonly Problem[], areClaimsSound: boolean): Problem[] {
  const isReported = overlapTest(reported.filter(({ message }) => message !== "").map(({ span }) => span));
  const isContested = overlapTest([...results.contested].map((line) => ({ from: line, to: line })));
  return (results.generic?.problems ?? []).filter(
    ({ span }) => !isReported({ from: span.from, to: span.from }) && !(areClaimsSound && isContested(span)),
  );
}

/** The command's own tool speaks for the run. The tools that it ran on the way matter only if they found errors. */
function headlined(summarised: readonly Report[], own: readonly Report[]): readonly Report[] {
  if (!own.some(hasTotals)) return summarised;
  return summarised.filter((report) => own.includes(report) || report.problems.some(isError));
}

export function assess(plan: Plan, results: Results, end: RunEnd): Assessment {
  const isLog = plan.category !== "data" && isLogLike(results.lines);
  const hasFailed = end.exitCode !== null && end.exitCode !== 0 && !plan.answers.includes(end.exitCode);
  // In a file or a listing, "error" is only a word, unless the file is a log or a saved run.
  const isPlainText =
    isAskedFor(plan.category) && !plan.isMixed && !hasFailed && !isLog && !results.tools.some(hasTotals);
  const isOwn = ({ pattern }: Report): boolean => plan.matched.some((entry) => entry.pattern === pattern);
  const tools = isPlainText ? results.tools.filter(isOwn) : results.tools;

  const reported = tools.flatMap(({ problems }) => problems);
  const areToolsRight = tools.every(({ checksHold }) => checksHold) && results.notices.length === 0;
  const isCutShort = end.partial === true || end.signal !== undefined;
  const summarised = tools.filter(({ summary, checksHold }) => summary && checksHold && !isCutShort);
  const isAlone = (report: Report): boolean => isOwn(report) && plan.programs.length === 1;
  const failsOnWarnings = (report: Report): boolean =>
    report.problems.length > 0 &&
    ([report.pattern.category, plan.category].includes("lint") || (isAlone(report) && hasTotals(report)));
  const explainsFailure = reported.some(isError) || summarised.some(failsOnWarnings);
  const isExplained = areToolsRight && !isCutShort && (hasFailed ? explainsFailure : summarised.length > 0);

  // A failure that the patterns cannot explain may be hiding in what they called noise.
  const areClaimsSound = areToolsRight && (!hasFailed || explainsFailure);
  const findings = isPlainText ? [] : genericFindings(results, reported, areClaimsSound);
  // A tool that the command ran by itself printed all that came before its totals, header or no header.
  const spanOf = (report: Report): Span => (isAlone(report) ? { from: 1, to: report.span.to } : report.span);
  const vouchedFor = isExplained ? summarised.filter(hasTotals).map(spanOf) : [];
  const isVouchedFor = (lineNumber: number): boolean =>
    vouchedFor.some((span) => holdsLine(span, lineNumber));
  const isRemark = ({ span }: Problem): boolean => isVouchedFor(span.from);
  const problems = [...reported, ...findings.filter((problem) => !isRemark(problem))];

  const toolsFoundErrors =
    tools.some(({ talliedFailures }) => talliedFailures) ||
    tools.some((report) => hasTotals(report) && report.problems.some(isError));
  const hasErrors = toolsFoundErrors || problems.some(isError);
  const unbelieved = tools.filter((report) => !summarised.includes(report));
  const genericNotes =
    isExplained || isPlainText
      ? []
      : [...(results.generic?.notes ?? []), ...(results.generic?.tallyLines ?? [])];
  const notes = [
    ...tools.flatMap((report) => report.notes),
    ...unbelieved.flatMap(({ tallyLines }) => tallyLines),
  ];
  const trimmedNotes = new Set(notes.map((note) => note.trim()));
  return {
    verdict: verdictOf(plan, end, hasErrors, isExplained && summarised.some(hasTotals)),
    summarised,
    headlined: headlined(summarised, tools.filter(isOwn)),
    problems,
    unheld: sumUnheld(isExplained || isPlainText || !results.generic ? tools : [...tools, results.generic]),
    remarks: [...tools.flatMap(({ dismissed }) => dismissed), ...findings.filter(isRemark).filter(isError)],
    notes,
    genericNotes: genericNotes.filter((note) => !trimmedNotes.has(note.trim())),
    toolsFoundErrors,
    isExplained,
    isLog,
    leftovers: leftoversOf(results.lines, problems, isVouchedFor),
  };
}

function leftoversOf(
  lines: readonly Line[],
  problems: readonly Problem[],
  isVouchedFor: (lineNumber: number) => boolean,
): Line[] {
  const isInProblem = overlapTest(problems.map(({ span }) => span));
  return lines.filter(({ number, text, claimed, role }) => {
    if (claimed || role || text.trim() === "" || isVouchedFor(number)) return false;
    return !isInProblem({ from: number, to: number });
  });
}

function sumUnheld(reports: readonly Report[]): Report["unheld"] {
  const sum = (severity: Severity): number =>
    reports.reduce((total, { unheld }) => total + unheld[severity], 0);
  return { error: sum("error"), warning: sum("warning") };
}
