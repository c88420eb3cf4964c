// What follows the problems and the notes: the text itself where it was asked for, or else what is left of it.
import type { Assessment } from "../assess/assessment.js";
import { isContentOrData } from "../command/inspect.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { isError } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { type Analysis, holdsOnlyEnds, isWantedVerbatim } from "./analysis.js";
import { renderEnds, renderOutline } from "./ends.js";
import { isRepetitive, renderFolded } from "./folded.js";

/** Shares of the data budget. The less the problems and the summary explain, the more is shown. */
const SHARES = { tiny: 1 / 32, small: 1 / 12, medium: 1 / 6, large: 1 / 4, largest: 1 / 3 } as const;

function unmatchedShare({ verdict, isExplained, isLog, problems }: Assessment): number {
  const errorCount = problems.filter(isError).length;
  if (isExplained) return verdict === "failed" || errorCount > 0 ? SHARES.tiny : SHARES.medium;
  if (errorCount === 0) return SHARES.large;
  return errorCount >= PROBLEMS_IN_FULL && !isLog ? SHARES.tiny : SHARES.small;
}

function renderExact(
  { commandInfo, results, lineCount, jsonOutline, limits }: Analysis,
  budget: number,
): string[] {
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const outlineBudget = Math.min(limits.dataBudget, budget) / 2;
  const outline = jsonOutline
    ? fitLinesAndCount(jsonOutline, outlineBudget)
    : renderOutline(sections, lineCount, outlineBudget);
  const room = Math.min(limits.dataBudget, budget - sizeOfLines(outline));
  const ends = renderEnds(results.lines, {
    budget: commandInfo.category === "content" ? room : room / 2,
    headShare: commandInfo.category === "data" ? 0.9 : 0.6,
    lineCount,
    marker: results.active.find(({ pattern }) => pattern.marker)?.pattern.marker,
  });
  return outline.length > 0 ? ["outline:", ...outline, "text:", ...ends] : ends;
}

export function renderOtherOutput(analysis: Analysis, budget: number): string[] {
  const { commandInfo, results, assessment, limits, jsonOutline } = analysis;
  const { verdict, unmatchedLines, isLog, problems } = assessment;
  const errors = problems.filter(isError);
  const hasErrors = errors.length > 0;
  const hasOutline = jsonOutline !== undefined || results.tools.some(({ sections }) => sections.length > 0);
  const isLogOfErrors = isLog && hasErrors && !hasOutline;
  const isWanted = isWantedVerbatim(analysis) && !isLogOfErrors;
  if (isWanted && (isContentOrData(commandInfo.category) || hasOutline || !isRepetitive(unmatchedLines))) {
    const isBesideFailure = commandInfo.category !== "content" && verdict === "failed" && hasErrors;
    return renderExact(
      analysis,
      isBesideFailure ? Math.min(budget, limits.dataBudget * SHARES.large) : budget,
    );
  }
  const share = isWanted && !hasErrors ? SHARES.largest : unmatchedShare(assessment);
  const spans = errors.map(({ span }) => span);
  const folded = renderFolded(unmatchedLines, spans, {
    budget: Math.min(budget, limits.dataBudget * share),
    areEnds: holdsOnlyEnds(analysis),
  });
  return folded.length > 0 && problems.length > 0 ? ["other output:", ...folded] : folded;
}
