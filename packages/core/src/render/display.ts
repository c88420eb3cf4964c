import { type Assessment, isError } from "../assess.js";
import type { RunEnd, Snapshot, Verdict } from "../classification.js";
import { isAskedFor, type Plan } from "../command/plan.js";
import type { Limits } from "../limits.js";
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

/** Content, data, or output with no errors that is mostly unknown: the agent ran it to read it. */
export function isReadAsIs({ plan, assessment, results, end, jsonOutline }: Scene): boolean {
  if (isAskedFor(plan.category) || (jsonOutline !== undefined && !end.exitCode)) return true;
  const { verdict, isLog, problems, leftovers } = assessment;
  if (verdict === "failed" || isLog || problems.some(isError)) return false;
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
  const hasErrors = problems.some(isError);
  if (hasErrors) return isExplained ? 1 / 32 : 1 / 16;
  if (verdict === "failed") return isExplained ? 1 / 32 : 1 / 2;
  return isExplained || isLog ? 1 / 6 : 1 / 4;
}

function remainder(scene: Scene, budget: number): string[] {
  const { plan, assessment, limits, jsonOutline } = scene;
  const { leftovers, isLog, problems } = assessment;
  const isFoldable =
    plan.category === undefined &&
    !jsonOutline &&
    !scene.results.tools.some(({ sections }) => sections.length > 0);
  if (isReadAsIs(scene) && !isLog && !(isFoldable && repetition(leftovers) > REPETITIVE)) {
    const isBesideErrors = plan.category !== "content" && problems.some(isError);
    return exactView(scene, Math.min(budget, isBesideErrors ? limits.dataBudget / 4 : budget));
  }
  const share = isReadAsIs(scene) && !problems.some(isError) ? 1 / 2 : leftoverShare(assessment);
  const folded = renderFolded(leftovers, Math.min(budget, limits.dataBudget * share));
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
