import { type Assessment, isError } from "../assess.js";
import type { Problem, RunEnd, Snapshot, Verdict } from "../classification.js";
import { isAskedFor, type Plan } from "../command/plan.js";
import { type Limits, PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf } from "../read/problem-log.js";
import type { Results } from "../read/reader.js";
import { showsTrouble } from "../read/skim.js";
import { describeChange } from "../snapshot.js";
import { clip, counted, fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { renderEnds, renderOutline } from "./ends.js";
import { renderFindings } from "./findings.js";
import { renderFolded, repetition } from "./folded.js";
import { renderInOrder } from "./in-order.js";

/** Everything that a display is drawn from. */
export interface Scene {
  readonly plan: Plan;
  readonly results: Results;
  readonly assessment: Assessment;
  readonly end: RunEnd;
  readonly limits: Limits;
  readonly cwd: string | undefined;
  readonly size: number;
  readonly lineCount: number;
  readonly jsonOutline: readonly string[] | undefined;
  readonly snapshot: Snapshot | undefined;
}

const MARKS: Readonly<Partial<Record<Verdict, string>>> = { passed: "✓ ", failed: "✗ ", problems: "! " };
const MARKER_ROOM = 128;
const HEADLINE_WIDTH = 300;
/** Output counts as repetitive when this share of its lines is noise, or near-copies. */
const REPETITIVE = 0.6;

export function summaryOf({ headlined }: Assessment): string | undefined {
  const [only, ...others] = headlined;
  if (others.length === 0) return only?.summary;
  return headlined.map(({ pattern, summary }) => `${pattern.label ?? pattern.name}: ${summary}`).join("; ");
}

function headline({ plan, assessment, end, size }: Scene): string {
  const { verdict, headlined } = assessment;
  const summary = isAskedFor(plan.category) && verdict !== "failed" ? undefined : summaryOf(assessment);
  // Error lines in a log are shown, but only a tool's own report is ground for an alarm.
  const isMarked =
    summary !== undefined ||
    verdict === "failed" ||
    (assessment.toolsFoundErrors && !isAskedFor(plan.category));
  const mark = isMarked ? (MARKS[verdict] ?? "") : "";
  const pattern = headlined.length === 1 ? headlined[0]?.pattern : undefined;
  const label = summary && pattern ? (pattern.label ?? pattern.name) : plan.label;
  const status = [end.exitCode !== null && `exit ${end.exitCode}`, end.signal]
    .filter((part) => part)
    .join(", ");
  const ending = status && verdict !== "passed" ? ` (${status})` : "";
  const subject = summary ?? (verdict === "failed" ? undefined : `excerpt of ${Math.ceil(size / 1024)} KiB`);
  const words = summary && !pattern ? summary : [label, subject].filter((part) => part).join(": ");
  return mark + clip(words, HEADLINE_WIDTH) + ending;
}

export function footer({ lineCount, end }: Pick<Scene, "lineCount" | "end">): string {
  const caveats = [end.partial && "partial", end.remark].filter((part) => part).join("; ");
  const extent = counted(lineCount, "line") + (caveats && ` (${caveats})`);
  return end.runId ? `${extent}: pith recall ${end.runId} [FROM-TO | WORDS]` : `${extent} in all`;
}

/** Content, data, or the mostly unknown output of a command that succeeded: the agent ran it to read it. */
export function isReadAsIs({ plan, assessment, results, end, jsonOutline }: Scene): boolean {
  if (isAskedFor(plan.category) || (jsonOutline !== undefined && !end.exitCode)) return true;
  const { verdict, isLog, leftovers } = assessment;
  if (verdict === "failed" || isLog) return false;
  // Totals over repetitive lines: a run of tests, in a format that nothing knows.
  if (results.generic?.tallyCount && repetition(leftovers) > REPETITIVE) return false;
  const printed = results.lines.filter(({ text }) => text.trim() !== "");
  return leftovers.length > printed.length * REPETITIVE;
}

function exactView(scene: Scene, budget: number): string[] {
  const { plan, results, lineCount, jsonOutline, limits } = scene;
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const outlineBudget = Math.min(limits.dataBudget, budget) / 2;
  const outline = jsonOutline
    ? fitLinesAndCount(jsonOutline, outlineBudget)
    : renderOutline(sections, lineCount, outlineBudget);
  const ends = renderEnds(results.lines, {
    budget:
      Math.min(limits.dataBudget, budget - sizeOfLines(outline)) / (plan.category === "content" ? 1 : 2),
    headShare: plan.category === "data" ? 0.9 : 0.6,
    lineCount,
    marker: results.active.find(({ pattern }) => pattern.marker)?.pattern.marker,
  });
  return outline.length > 0 ? ["outline:", ...outline, "text:", ...ends] : ends;
}

/** The less the problems and the summary explain, the more of the remaining lines is shown. */
function leftoverShare({ verdict, isExplained, isLog, problems }: Assessment): number {
  const errorCount = problems.filter(isError).length;
  if (isExplained) return verdict === "failed" || errorCount > 0 ? 1 / 32 : 1 / 6;
  if (errorCount === 0) return 1 / 4;
  return errorCount >= PROBLEMS_IN_FULL && !isLog ? 1 / 32 : 1 / 12;
}

/** A problem that needs no line around it: a diagnostic, or a test, with its place and its message. */
function standsAlone({ name, file, message, frames }: Problem): boolean {
  return file !== undefined && message !== "" && (name !== undefined || frames.length === 0);
}

/** Something went wrong, in a format that neither a pack nor the generic reader could take apart with confidence. */
function isUnfamiliar(scene: Scene): boolean {
  const { verdict, isExplained, isLog, problems } = scene.assessment;
  const errors = problems.filter(isError);
  if (isExplained || isReadAsIs(scene) || (verdict !== "failed" && errors.length === 0)) return false;
  if (isLog && errors.length > 0) return false;
  const grounds = errors.length > 0 ? errors : problems;
  const sound = grounds.filter(standsAlone).length;
  const unread = scene.assessment.leftovers.filter(({ text }) => showsTrouble(text)).length;
  return sound === 0 || (sound < PROBLEMS_IN_FULL && sound < (grounds.length + unread) / 4);
}

/** What follows the problems and the notes: the text itself where it was asked for, or else what is left of it. */
function remainder(scene: Scene, budget: number): string[] {
  const { plan, results, assessment, limits, jsonOutline } = scene;
  const { leftovers, isLog, problems } = assessment;
  const errors = problems.filter(isError);
  const hasOutline = jsonOutline !== undefined || results.tools.some(({ sections }) => sections.length > 0);
  const isWanted = isReadAsIs(scene) && !(isLog && errors.length > 0 && !hasOutline);
  if (isWanted && (isAskedFor(plan.category) || hasOutline || repetition(leftovers) <= REPETITIVE)) {
    const isBesideErrors =
      plan.category !== "content" && assessment.verdict === "failed" && errors.length > 0;
    return exactView(scene, Math.min(budget, isBesideErrors ? limits.dataBudget / 4 : budget));
  }
  const share = isWanted && errors.length === 0 ? 1 / 3 : leftoverShare(assessment);
  const spans = errors.map(({ span }) => span);
  const folded = renderFolded(leftovers, spans, Math.min(budget, limits.dataBudget * share));
  return folded.length > 0 && problems.length > 0 ? ["other output:", ...folded] : folded;
}

function areWarningsIncidental({ plan, assessment, results }: Scene): boolean {
  if (results.tools.some(({ pattern }) => pattern.category === "lint") || plan.category === "lint")
    return false;
  const { verdict, problems, isLog } = assessment;
  if (verdict === "failed" && !problems.some(isError)) return false;
  return plan.category === "status" || isLog || problems.some(({ name }) => name !== undefined);
}

/** The problems have first call on the budget, then the notes, then the rest. */
function takenApart(scene: Scene, budget: number): string[] {
  const { assessment, limits, cwd } = scene;
  const findings = renderFindings(assessment, {
    budget,
    areWarningsIncidental: areWarningsIncidental(scene),
  });
  const notes = fitLinesAndCount(
    [...assessment.notes, ...assessment.genericNotes],
    Math.min(budget - sizeOfLines(findings), limits.dataBudget),
  );
  const read = [...findings, ...notes];
  return [...read.map((line) => relativeTo(cwd, line)), ...remainder(scene, budget - sizeOfLines(read))];
}

function inOrder({ assessment, results, limits, cwd }: Scene, budget: number): string[] {
  const toolNotes = fitLinesAndCount(assessment.notes, budget / 8);
  const { lines, unshown } = renderInOrder(
    results.lines,
    assessment.problems,
    Math.min(budget / 2, limits.dataBudget * 1.25),
  );
  // With 20 errors in view, only a problem of a kind not seen yet is worth adding.
  const hidden = new Set(unshown);
  const shown = assessment.problems.filter((problem) => !hidden.has(problem));
  const seen = new Set(shown.map(familyOf));
  const isEnough = shown.filter(isError).length >= PROBLEMS_IN_FULL;
  const problems = isEnough ? unshown.filter((problem) => !seen.has(familyOf(problem))) : unshown;
  const left = budget - sizeOfLines([...lines, ...toolNotes]);
  const findings = renderFindings({ ...assessment, problems }, { budget: left, areWarningsIncidental: true });
  return [...findings, ...toolNotes, ...lines].map((line) => relativeTo(cwd, line));
}

function relativeTo(cwd: string | undefined, line: string): string {
  return cwd && cwd.length > 1 ? line.replaceAll(`file://${cwd}/`, "").replaceAll(`${cwd}/`, "") : line;
}

export function renderDisplay(scene: Scene): string {
  const change = describeChange(scene.end.previous, scene.snapshot);
  const top = [headline(scene), ...(change ? [change] : [])];
  const budget = scene.limits.displayCap - sizeOfLines(top) - MARKER_ROOM;
  const body = isUnfamiliar(scene) ? inOrder(scene, budget) : takenApart(scene, budget);
  return `${[...top, ...body, footer(scene)].join("\n")}\n`;
}
