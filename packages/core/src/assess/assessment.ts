import type { Problem, RunEnd, Severity, Verdict } from "../classification.js";
import { isAskedFor, type Plan } from "../command/plan.js";
import { isError } from "../problem-kinds.js";
import type { Report } from "../read/dossier.js";
import type { Results } from "../read/reader.js";
import type { Line } from "../text/lines.js";
import { looksLikeLogLine } from "../text/shape.js";
import { SpanSet } from "./spans.js";
import { hasFailed, hasTotals, isNamed, type Standing, weighTools } from "./tools.js";

const LOG_SAMPLE = 200;

/** What the readings of a run come to, once they are weighed against each other and the exit status. */
export interface Assessment extends Standing {
  readonly verdict: Verdict;
  readonly problems: readonly Problem[];
  readonly unheld: Report["unheld"];
  /** Error-like lines that a tool's run printed, though its own totals do not count them. */
  readonly remarks: readonly Problem[];
  /** The tools' notes, and the totals that cannot be believed, as they were printed. */
  readonly notes: readonly string[];
  /** Lines that look like totals, where no pattern explains the run. */
  readonly genericNotes: readonly string[];
  readonly isLog: boolean;
  /** The lines that nothing else in the display stands for. */
  readonly leftovers: readonly Line[];
}

function isLogLike(lines: readonly Line[]): boolean {
  const sample = lines.slice(0, LOG_SAMPLE).filter(({ text }) => text.trim() !== "");
  return sample.filter(({ text, claimed }) => !claimed && looksLikeLogLine(text)).length > sample.length / 2;
}

/** In a file or a listing, "error" is only a word, unless the file is a saved run of a tool. */
function isPlainText(plan: Plan, { tools }: Results, end: RunEnd): boolean {
  return isAskedFor(plan.category) && !plan.isMixed && !hasFailed(plan, end) && !tools.some(hasTotals);
}

/** Leaves out what starts inside a report of a tool's pattern. */
function unreported(found: readonly Problem[], reported: readonly Problem[]): Problem[] {
  const reports = new SpanSet(reported.filter(({ message }) => message !== "").map(({ span }) => span));
  return found.filter(({ span }) => !reports.holds(span.from));
}

function verdictOf(plan: Plan, end: RunEnd, standing: Standing, problems: readonly Problem[]): Verdict {
  if (end.exitCode) return hasFailed(plan, end) ? "failed" : "answered";
  if (standing.toolsFoundErrors || problems.some(isError)) return "problems";
  const hasOwnSummary = standing.isExplained && standing.summarised.some(hasTotals);
  return end.exitCode === 0 && hasOwnSummary ? "passed" : "unknown";
}

function notesOf(tools: readonly Report[], { summarised }: Standing): string[] {
  const unbelieved = tools.filter((report) => !summarised.includes(report));
  return [...tools.flatMap(({ notes }) => notes), ...unbelieved.flatMap(({ tallyLines }) => tallyLines)];
}

function notesBeyond(known: readonly string[], report: Report | undefined): string[] {
  const trimmed = new Set(known.map((note) => note.trim()));
  return [...(report?.notes ?? []), ...(report?.tallyLines ?? [])].filter(
    (note) => !trimmed.has(note.trim()),
  );
}

function leftoversOf(lines: readonly Line[], problems: readonly Problem[], vouchedFor: SpanSet): Line[] {
  const inProblems = new SpanSet(problems.map(({ span }) => span));
  return lines.filter(({ number, text, claimed, role }) => {
    if (claimed || role || text.trim() === "") return false;
    return !vouchedFor.holds(number) && !inProblems.holds(number);
  });
}

function sumUnheld(reports: readonly (Report | undefined)[]): Report["unheld"] {
  const sum = (severity: Severity): number =>
    reports.reduce((total, report) => total + (report?.unheld[severity] ?? 0), 0);
  return { error: sum("error"), warning: sum("warning") };
}

export function assess(plan: Plan, results: Results, end: RunEnd): Assessment {
  const isLog = plan.category !== "data" && isLogLike(results.lines);
  const isText = !isLog && isPlainText(plan, results, end);
  const tools = isText ? results.tools.filter((report) => isNamed(plan, report)) : results.tools;
  const generic = isText ? undefined : results.generic;
  const standing = weighTools(plan, tools, end);
  const takenOver = standing.isExplained ? undefined : generic;

  const reported = tools.flatMap(({ problems }) => problems);
  const doubted = generic && !standing.areClaimsSound ? results.secondOpinion() : [];
  const found = unreported([...(generic?.problems ?? []), ...doubted], reported);
  const isRemark = ({ span }: Problem): boolean => standing.vouchedFor.holds(span.from);
  const problems = [...reported, ...found.filter((problem) => !isRemark(problem))];
  const notes = notesOf(tools, standing);
  return {
    ...standing,
    verdict: verdictOf(plan, end, standing, problems),
    problems,
    unheld: sumUnheld([...tools, takenOver]),
    remarks: [...tools.flatMap(({ dismissed }) => dismissed), ...found.filter(isRemark).filter(isError)],
    notes,
    genericNotes: notesBeyond(notes, takenOver),
    isLog,
    leftovers: leftoversOf(results.lines, problems, standing.vouchedFor),
  };
}
