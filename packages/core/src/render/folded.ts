import type { Span } from "../classification.js";
import type { Line } from "../text/lines.js";
import { lineShape } from "../text/shape.js";
import { clip, fitLines, sizeOfLines } from "../text/size.js";
import { groupBy } from "./causes.js";

const LINE_WIDTH = 240;
const TYPICAL_LINE = 128;
/** How a run ended is in its last lines, whatever their shape. */
const LAST_LINES = 2;
/** The start of a run tells less than its end, or than the lines around an error. */
const START_DISTANCE_FACTOR = 3;
/** The share of the budget that is set aside for marking gaps. */
const MARKER_SHARE = 0.15;
/** Lines are repetitive when fewer than this share of them have a layout of their own. */
const DISTINCT_SHARE = 0.4;
const MAX_ERRORS_MEASURED = 60;

export interface Row {
  readonly number: number;
  readonly text: string;
}

export interface FoldOptions {
  readonly budget: number;
  /** The lines are only the two ends of a long run, so there may be more of a shape than can be counted. */
  readonly areEnds: boolean;
}

function rowOf({ number, text }: Line, note = ""): Row {
  return { number, text: clip(text.trimEnd(), LINE_WIDTH) + note };
}

/** Shows `maxShown` lines of one shape, and counts the others. */
export function foldShape(alike: readonly Line[], maxShown: number, areEnds: boolean): Row[] {
  // Folding one line away would save nothing.
  if (alike.length <= maxShown + 1) return alike.map((line) => rowOf(line));
  const note = ` [+${alike.length - maxShown}${areEnds ? " or more" : ""} alike]`;
  return alike.slice(0, maxShown).map((line, index) => rowOf(line, index === maxShown - 1 ? note : ""));
}

export function textsOf(rows: readonly Row[]): string[] {
  return rows.map(({ text }) => text);
}

/** The rows nearest to an error or to either end, with each gap marked. */
function nearest(rows: readonly Row[], errors: readonly Span[], budget: number): string[] {
  const firstErrors = errors.slice(0, MAX_ERRORS_MEASURED);
  const ranked = rows.map((row, index) => {
    const toErrors = firstErrors.map(({ from, to }) => Math.max(from - row.number, row.number - to));
    return { row, distance: Math.min(rows.length - index, (index + 1) * START_DISTANCE_FACTOR, ...toErrors) };
  });
  const byDistance = ranked.sort((a, b) => a.distance - b.distance).map(({ row }) => row);
  const kept = new Set(
    byDistance.slice(0, fitLines(textsOf(byDistance), budget * (1 - MARKER_SHARE)).length),
  );
  const lines = rows.flatMap((row, index) => {
    if (kept.has(row)) return [row.text];
    const before = rows[index - 1];
    return before === undefined || kept.has(before) ? [`[… L${row.number}]`] : [];
  });
  return fitLines(lines.reverse(), budget).reverse();
}

/** Lines of progress often differ in a name, but give a duration in the same layout, or open with the same words. */
function layoutOf({ text }: Line): string {
  const shape = lineShape(text);
  if (/#\.#/.test(shape)) return shape.replace(/[\p{L}_][\p{L}_# -]*/gu, "w");
  if (!/^[A-Z[]/.test(text)) return shape;
  const [first = "", second = ""] = shape.split(" ", 2);
  return /^[a-z]+$/.test(second) ? `${first} ${second}` : first;
}

export function isRepetitive(lines: readonly Line[]): boolean {
  return new Set(lines.map(layoutOf)).size < lines.length * DISTINCT_SHARE;
}

/** Lines in order, near-identical ones folded with a count. */
export function renderFolded(
  lines: readonly Line[],
  errors: readonly Span[],
  options: FoldOptions,
): string[] {
  const { budget, areEnds } = options;
  const body = lines.slice(0, -LAST_LINES);
  const fold = (shapes: readonly (readonly Line[])[], maxShown: number): Row[] => [
    ...shapes.flatMap((alike) => foldShape(alike, maxShown, areEnds)).sort((a, b) => a.number - b.number),
    ...lines.slice(-LAST_LINES).map((line) => rowOf(line)),
  ];
  const shapes = groupBy(body, ({ text }) => lineShape(text));
  let rows: Row[] = [];
  for (const maxShown of [Math.max(3, Math.floor(budget / TYPICAL_LINE)), 3, 1]) {
    rows = fold(shapes, maxShown);
    if (sizeOfLines(textsOf(rows)) <= budget) return textsOf(rows);
  }
  if (errors.length === 0) rows = fold(groupBy(body, layoutOf), 3);
  return sizeOfLines(textsOf(rows)) <= budget ? textsOf(rows) : nearest(rows, errors, budget);
}
