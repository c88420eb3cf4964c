import { describeChange } from "../assess/snapshot.js";
import type { Problem } from "../classification.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf, isError } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { type Analysis, areWarningsIncidental, holdsOnlyEnds, isUnrecognisedFailure } from "./analysis.js";
import { footer, headline } from "./headline.js";
import { renderInOrder } from "./in-order.js";
import { renderOtherOutput } from "./other-output.js";
import { renderProblemList } from "./problem-list.js";

/** Kept free for the lines that mark gaps and count what was left out. */
const MARKER_ROOM = 128;
/** Against the data budget: twenty reports in their own words take a little more than a listing. */
const IN_ORDER_SHARE = 1.25;

function relativeTo(cwd: string | undefined, lines: readonly string[]): readonly string[] {
  if (cwd === undefined || cwd.length <= 1) return lines;
  return lines.map((line) => line.replaceAll(`file://${cwd}/`, "").replaceAll(`${cwd}/`, ""));
}

/** The budget goes to the problems first, then the notes, then the rest. */
function renderProblems(analysis: Analysis, budget: number): readonly string[] {
  const { assessment, limits, cwd } = analysis;
  const problemList = renderProblemList(assessment, {
    budget,
    areWarningsIncidental: areWarningsIncidental(analysis),
  });
  const notesBudget = Math.min(budget - sizeOfLines(problemList), limits.dataBudget);
  const notes = fitLinesAndCount([...assessment.notes, ...assessment.genericNotes], notesBudget);
  const read = [...problemList, ...notes];
  return [...relativeTo(cwd, read), ...renderOtherOutput(analysis, budget - sizeOfLines(read))];
}

/** With enough errors in view, only a problem of a kind not seen yet is worth adding. */
function worthAdding(unshown: readonly Problem[], all: readonly Problem[]): readonly Problem[] {
  const hidden = new Set(unshown);
  const shown = all.filter((problem) => !hidden.has(problem));
  if (shown.filter(isError).length < PROBLEMS_IN_FULL) return unshown;
  const seen = new Set(shown.map(familyOf));
  return unshown.filter((problem) => !seen.has(familyOf(problem)));
}

function inOrder(analysis: Analysis, budget: number): readonly string[] {
  const { assessment, results, limits, cwd } = analysis;
  const notes = fitLinesAndCount(assessment.notes, budget / 8);
  const linesBudget = Math.min(budget / 2, limits.dataBudget * IN_ORDER_SHARE);
  const { lines, unshown } = renderInOrder(results.lines, assessment.problems, {
    budget: linesBudget,
    areEnds: holdsOnlyEnds(analysis),
  });
  const problemList = renderProblemList(
    { ...assessment, problems: worthAdding(unshown, assessment.problems) },
    { budget: budget - sizeOfLines([...lines, ...notes]), areWarningsIncidental: true },
  );
  return relativeTo(cwd, [...problemList, ...notes, ...lines]);
}

/** The condensed display, whether or not it is worth using. */
export function renderDisplay(analysis: Analysis): string {
  const change = describeChange(analysis.end.previous, analysis.snapshot);
  const top = change ? [headline(analysis), change] : [headline(analysis)];
  const budget = analysis.limits.displayCap - sizeOfLines(top) - MARKER_ROOM;
  const body = isUnrecognisedFailure(analysis) ? inOrder(analysis, budget) : renderProblems(analysis, budget);
  return `${[...top, ...body, footer(analysis)].join("\n")}\n`;
}
