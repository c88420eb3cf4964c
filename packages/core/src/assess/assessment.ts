import type { Problem, RunEnd, Severity, Verdict } from "../classification.js";
import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import { isError } from "../problem-kinds.js";
import type { ReaderResults } from "../read/reader.js";
import type { PatternReport } from "../read/report-builder.js";
import type { Line } from "../text/lines.js";
import { looksLikeLogLine } from "../text/shape.js";
import { SpanSet } from "./spans.js";
import { hasFailed, hasTotals, isNamed, type Trust, trustOf } from "./trust.js";

const LOG_SAMPLE = 200;

/** What the patterns' reports come to, once they are checked against each other and the exit status. */
export interface Assessment extends Trust {
  readonly verdict: Verdict;
  readonly problems: readonly Problem[];
  readonly overflow: PatternReport["overflow"];
  /** Error-like lines that a tool's run printed, though its own totals do not count them. */
  readonly uncountedErrors: readonly Problem[];
  /** The tools' notes, and the totals that cannot be trusted, as they were printed. */
  readonly notes: readonly string[];
  /** Lines that look like totals, where no pattern explains the run. */
  readonly genericNotes: readonly string[];
  readonly isLog: boolean;
  /** The lines that no rule claimed, and that no problem or trusted total covers. */
  readonly unmatchedLines: readonly Line[];
}

function isLogLike(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, LOG_SAMPLE).filter(({ text }) => text.trim() !== "");
  return sample.filter(({ text, claimed }) => !claimed && looksLikeLogLine(text)).length > sample.length / 2;
}

/** In a file or a listing, "error" is only a word, unless the file is a saved run of a tool. */
function isPlainText(commandInfo: CommandInfo, { tools }: ReaderResults, end: RunEnd): boolean {
  return (
    isContentOrData(commandInfo.category) &&
    !commandInfo.isMixed &&
    !hasFailed(commandInfo, end) &&
    !tools.some(hasTotals)
  );
}

/** Leaves out what starts inside a problem that a tool's pattern has read. */
function unreported(found: readonly Problem[], reported: readonly Problem[]): Problem[] {
  const reports = new SpanSet(reported.filter(({ message }) => message !== "").map(({ span }) => span));
  return found.filter(({ span }) => !reports.contains(span.from));
}

function verdictOf(
  commandInfo: CommandInfo,
  end: RunEnd,
  trust: Trust,
  problems: readonly Problem[],
): Verdict {
  if (end.exitCode) return hasFailed(commandInfo, end) ? "failed" : "answered";
  if (trust.toolsFoundErrors || problems.some(isError)) return "problems";
  const hasOwnSummary = trust.isExplained && trust.trusted.some(hasTotals);
  return end.exitCode === 0 && hasOwnSummary ? "passed" : "unknown";
}

function notesOf(tools: readonly PatternReport[], { trusted }: Trust): string[] {
  const untrusted = tools.filter((report) => !trusted.includes(report));
  return [...tools.flatMap(({ notes }) => notes), ...untrusted.flatMap(({ tallyLines }) => tallyLines)];
}

function notesBeyond(known: readonly string[], report: PatternReport | undefined): string[] {
  const trimmed = new Set(known.map((note) => note.trim()));
  return [...(report?.notes ?? []), ...(report?.tallyLines ?? [])].filter(
    (note) => !trimmed.has(note.trim()),
  );
}

function unmatchedLinesOf(
  lines: readonly Line[],
  problems: readonly Problem[],
  coveredByTotals: SpanSet,
): Line[] {
  const inProblems = new SpanSet(problems.map(({ span }) => span));
  return lines.filter(({ number, text, claimed, role }) => {
    if (claimed || role || text.trim() === "") return false;
    return !coveredByTotals.contains(number) && !inProblems.contains(number);
  });
}

function sumOverflow(reports: readonly (PatternReport | undefined)[]): PatternReport["overflow"] {
  const sum = (severity: Severity): number =>
    reports.reduce((total, report) => total + (report?.overflow[severity] ?? 0), 0);
  return { error: sum("error"), warning: sum("warning") };
}

export function assess(commandInfo: CommandInfo, results: ReaderResults, end: RunEnd): Assessment {
  const isLog = commandInfo.category !== "data" && isLogLike(results.lines);
  const isText = !isLog && isPlainText(commandInfo, results, end);
  const tools = isText ? results.tools.filter((report) => isNamed(commandInfo, report)) : results.tools;
  const generic = isText ? undefined : results.generic;
  const trust = trustOf(commandInfo, tools, end);
  const fallback = trust.isExplained ? undefined : generic;

  const reported = tools.flatMap(({ problems }) => problems);
  const suppressed = generic && !trust.areClaimsTrusted ? results.reparseSuppressed() : [];
  const found = unreported([...(generic?.problems ?? []), ...suppressed], reported);
  const isUncounted = ({ span }: Problem): boolean => trust.coveredByTotals.contains(span.from);
  const problems = [...reported, ...found.filter((problem) => !isUncounted(problem))];
  const notes = notesOf(tools, trust);
  return {
    ...trust,
    verdict: verdictOf(commandInfo, end, trust, problems),
    problems,
    overflow: sumOverflow([...tools, fallback]),
    uncountedErrors: [
      ...tools.flatMap(({ uncountedFailures }) => uncountedFailures),
      ...found.filter(isUncounted).filter(isError),
    ],
    notes,
    genericNotes: notesBeyond(notes, fallback),
    isLog,
    unmatchedLines: unmatchedLinesOf(results.lines, problems, trust.coveredByTotals),
  };
}
