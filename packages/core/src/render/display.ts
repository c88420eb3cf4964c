import { describeChange } from "../assess/snapshot.js";
import type { Problem } from "../classification.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf, isError } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { renderFindings } from "./findings.js";
import { footer, headline } from "./headline.js";
import { renderInOrder } from "./in-order.js";
import { renderRemainder } from "./remainder.js";
import { areWarningsIncidental, holdsOnlyEnds, isUnfamiliar, type Scene } from "./scene.js";

/** Kept free for the lines that mark gaps and count what was left out. */
const MARKER_ROOM = 128;
/** Against the data budget: twenty reports in their own words take a little more than a listing. */
const IN_ORDER_SHARE = 1.25;

function relativeTo(cwd: string | undefined, lines: readonly string[]): readonly string[] {
  if (cwd === undefined || cwd.length <= 1) return lines;
  return lines.map((line) => line.replaceAll(`file://${cwd}/`, "").replaceAll(`${cwd}/`, ""));
}

/** The problems have first call on the budget, then the notes, then the rest. */
function takenApart(scene: Scene, budget: number): readonly string[] {
  const { assessment, limits, cwd } = scene;
  const findings = renderFindings(assessment, {
    budget,
    areWarningsIncidental: areWarningsIncidental(scene),
  });
  const notesBudget = Math.min(budget - sizeOfLines(findings), limits.dataBudget);
  const notes = fitLinesAndCount([...assessment.notes, ...assessment.genericNotes], notesBudget);
  const read = [...findings, ...notes];
  return [...relativeTo(cwd, read), ...renderRemainder(scene, budget - sizeOfLines(read))];
}

/** With enough errors in view, only a problem of a kind not seen yet is worth adding. */
function worthAdding(unshown: readonly Problem[], all: readonly Problem[]): readonly Problem[] {
  const hidden = new Set(unshown);
  const shown = all.filter((problem) => !hidden.has(problem));
  if (shown.filter(isError).length < PROBLEMS_IN_FULL) return unshown;
  const seen = new Set(shown.map(familyOf));
  return unshown.filter((problem) => !seen.has(familyOf(problem)));
}

function inOrder(scene: Scene, budget: number): readonly string[] {
  const { assessment, results, limits, cwd } = scene;
  const notes = fitLinesAndCount(assessment.notes, budget / 8);
  const linesBudget = Math.min(budget / 2, limits.dataBudget * IN_ORDER_SHARE);
  const { lines, unshown } = renderInOrder(results.lines, assessment.problems, {
    budget: linesBudget,
    areEnds: holdsOnlyEnds(scene),
  });
  const findings = renderFindings(
    { ...assessment, problems: worthAdding(unshown, assessment.problems) },
    { budget: budget - sizeOfLines([...lines, ...notes]), areWarningsIncidental: true },
  );
  return relativeTo(cwd, [...findings, ...notes, ...lines]);
}

/** The condensed display, whether or not it is worth using. */
export function renderDisplay(scene: Scene): string {
  const change = describeChange(scene.end.previous, scene.snapshot);
  const top = change ? [headline(scene), change] : [headline(scene)];
  const budget = scene.limits.displayCap - sizeOfLines(top) - MARKER_ROOM;
  const body = isUnfamiliar(scene) ? inOrder(scene, budget) : takenApart(scene, budget);
  return `${[...top, ...body, footer(scene)].join("\n")}\n`;
}
