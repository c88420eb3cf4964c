// What follows the problems and the notes: the text itself where it was asked for, or else what is left of it.
import type { Assessment } from "../assess/assessment.js";
import { isAskedFor } from "../command/plan.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { isError } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { renderEnds, renderOutline } from "./ends.js";
import { isRepetitive, renderFolded } from "./folded.js";
import { holdsOnlyEnds, isReadAsIs, type Scene } from "./scene.js";

/** Shares of the data budget. The less the problems and the summary explain, the more is shown. */
const SHARES = { glimpse: 1 / 32, context: 1 / 12, aside: 1 / 6, gist: 1 / 4, digest: 1 / 3 } as const;

function leftoverShare({ verdict, isExplained, isLog, problems }: Assessment): number {
  const errorCount = problems.filter(isError).length;
  if (isExplained) return verdict === "failed" || errorCount > 0 ? SHARES.glimpse : SHARES.aside;
  if (errorCount === 0) return SHARES.gist;
  return errorCount >= PROBLEMS_IN_FULL && !isLog ? SHARES.glimpse : SHARES.context;
}

function renderExact({ plan, results, lineCount, jsonOutline, limits }: Scene, budget: number): string[] {
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const outlineBudget = Math.min(limits.dataBudget, budget) / 2;
  const outline = jsonOutline
    ? fitLinesAndCount(jsonOutline, outlineBudget)
    : renderOutline(sections, lineCount, outlineBudget);
  const room = Math.min(limits.dataBudget, budget - sizeOfLines(outline));
  const ends = renderEnds(results.lines, {
    budget: plan.category === "content" ? room : room / 2,
    headShare: plan.category === "data" ? 0.9 : 0.6,
    lineCount,
    marker: results.active.find(({ pattern }) => pattern.marker)?.pattern.marker,
  });
  return outline.length > 0 ? ["outline:", ...outline, "text:", ...ends] : ends;
}

export function renderRemainder(scene: Scene, budget: number): string[] {
  const { plan, results, assessment, limits, jsonOutline } = scene;
  const { verdict, leftovers, isLog, problems } = assessment;
  const errors = problems.filter(isError);
  const hasErrors = errors.length > 0;
  const hasOutline = jsonOutline !== undefined || results.tools.some(({ sections }) => sections.length > 0);
  const isLogOfErrors = isLog && hasErrors && !hasOutline;
  const isWanted = isReadAsIs(scene) && !isLogOfErrors;
  if (isWanted && (isAskedFor(plan.category) || hasOutline || !isRepetitive(leftovers))) {
    const isBesideFailure = plan.category !== "content" && verdict === "failed" && hasErrors;
    return renderExact(scene, isBesideFailure ? Math.min(budget, limits.dataBudget * SHARES.gist) : budget);
  }
  const share = isWanted && !hasErrors ? SHARES.digest : leftoverShare(assessment);
  const spans = errors.map(({ span }) => span);
  const folded = renderFolded(leftovers, spans, {
    budget: Math.min(budget, limits.dataBudget * share),
    areEnds: holdsOnlyEnds(scene),
  });
  return folded.length > 0 && problems.length > 0 ? ["other output:", ...folded] : folded;
}
