import { type Assessment, isError, isFirm } from "../assess.js";
import type { RunEnd, Snapshot, Verdict } from "../classification.js";
import { isAskedFor, type Plan } from "../command/plan.js";
import { type Limits, PROBLEMS_IN_FULL } from "../limits.js";
import type { Results } from "../read/reader.js";
import { describeChange } from "../snapshot.js";
import { clip, counted, fitLines, sizeOfLines } from "../text/size.js";
import { renderEnds, renderOutline } from "./ends.js";
import { renderFindings } from "./findings.js";
import { renderFolded, repetition } from "./folded.js";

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
  // With no summary, error lines in a log are shown, but they are no ground for an alarm.
  const mark = summary === undefined && verdict !== "failed" ? "" : (MARKS[verdict] ?? "");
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
  const printed = results.lines.filter(({ text }) => text.trim() !== "");
  return leftovers.length > printed.length * REPETITIVE;
}

function exactView(scene: Scene, budget: number): string[] {
  const { plan, results, lineCount, jsonOutline, limits } = scene;
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const outlineBudget = Math.min(limits.dataBudget, budget) / 2;
  const outline = jsonOutline
    ? fitLines(jsonOutline, outlineBudget)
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
  const errors = problems.filter(isError);
  if (isExplained) return verdict === "failed" || errors.length > 0 ? 1 / 32 : 1 / 6;
  if (isLog) return errors.length > 0 ? 1 / 12 : 1 / 4;
  if (verdict !== "failed" && errors.length === 0) return 1 / 4;
  const firmCount = errors.filter(isFirm).length;
  if (firmCount >= PROBLEMS_IN_FULL) return 1 / 32;
  return firmCount > 0 && firmCount >= errors.length / 2 ? 1 / 12 : 1 / 2;
}

/** What follows the problems and the notes: the text itself where it was asked for, or else what is left of it. */
function remainder(scene: Scene, budget: number): string[] {
  const { plan, results, assessment, limits, jsonOutline } = scene;
  const { leftovers, isLog, problems } = assessment;
  const errors = problems.filter(isError);
  const hasOutline = jsonOutline !== undefined || results.tools.some(({ sections }) => sections.length > 0);
  const isWanted = isReadAsIs(scene) && !(isLog && errors.length > 0);
  if (isWanted && (isAskedFor(plan.category) || hasOutline || repetition(leftovers) <= REPETITIVE)) {
    const isBesideErrors = plan.category !== "content" && errors.length > 0;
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

/** The condensed display. The problems have first call on the budget, then the notes, then the rest. */
export function renderDisplay(scene: Scene): string {
  const { assessment, limits, cwd, end, snapshot } = scene;
  const change = describeChange(end.previous, snapshot);
  const relative = (line: string): string => (cwd && cwd.length > 1 ? line.replaceAll(`${cwd}/`, "") : line);
  const top = [headline(scene), ...(change ? [change] : [])];
  let budget = limits.displayCap - sizeOfLines(top) - 64;
  const findings = renderFindings(assessment, {
    budget,
    areWarningsIncidental: areWarningsIncidental(scene),
  });
  budget -= sizeOfLines(findings);
  const notes = fitLines(assessment.notes, Math.min(budget, limits.dataBudget / 2));
  budget -= sizeOfLines(notes);
  const lines = [
    ...top,
    ...[...findings, ...notes].map(relative),
    ...remainder(scene, budget),
    footer(scene),
  ];
  return `${lines.join("\n")}\n`;
}
