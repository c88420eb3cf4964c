import type { Line } from "../text/lines.js";
import { lineShape } from "../text/shape.js";
import { clip, fitLines, sizeOfLines } from "../text/size.js";
import { groupBy } from "./causes.js";

const LINE_WIDTH = 240;
/** How many lines of one shape are shown: the largest of these that fits. */
const ALLOWANCES: readonly number[] = [8, 3, 1];
/** How a run ended is in its last lines, whatever their shape. */
const LAST_LINES = 2;
const HEAD_SHARE = 0.3;
const MARKER_ROOM = 40;

interface Row {
  readonly number: number;
  readonly text: string;
}

function fold(shapes: readonly (readonly Line[])[], allowance: number, lastLines: readonly Line[]): Row[] {
  const rows = shapes.flatMap((alike) => {
    const early = alike.filter((line) => !lastLines.includes(line));
    // Folding one line away would save nothing.
    const shown = early.length > allowance + 1 ? early.slice(0, allowance) : early;
    return shown.map(({ number, text }, index) => {
      const isFolded = index === shown.length - 1 && early.length > shown.length;
      const count = isFolded ? ` [+${early.length - shown.length} alike]` : "";
      return { number, text: clip(text.trimEnd(), LINE_WIDTH) + count };
    });
  });
  const last = lastLines.map(({ number, text }) => ({ number, text: clip(text.trimEnd(), LINE_WIDTH) }));
  return [...rows.sort((a, b) => a.number - b.number), ...last];
}

function textsOf(rows: readonly Row[]): string[] {
  return rows.map(({ text }) => text);
}

/** The share of these lines that are near-copies of another. */
export function repetition(lines: readonly Line[]): number {
  return 1 - new Set(lines.map(({ text }) => lineShape(text))).size / Math.max(1, lines.length);
}

/** Lines in order, near-identical ones folded with a count. What still does not fit goes from the middle. */
export function renderFolded(lines: readonly Line[], budget: number): string[] {
  if (budget <= MARKER_ROOM) return [];
  const shapes = groupBy(lines, ({ text }) => lineShape(text));
  let rows: Row[] = [];
  for (const allowance of ALLOWANCES) {
    rows = fold(shapes, allowance, lines.slice(-LAST_LINES));
    if (sizeOfLines(textsOf(rows)) <= budget) return textsOf(rows);
  }
  const head = fitLines(textsOf(rows), (budget - MARKER_ROOM) * HEAD_SHARE);
  const rest = rows.slice(head.length);
  const tail = fitLines(textsOf(rest).reverse(), budget - MARKER_ROOM - sizeOfLines(head)).reverse();
  const gap = rest.slice(0, rest.length - tail.length);
  return [...head, `[… L${gap[0]?.number}-${gap.at(-1)?.number}]`, ...tail];
}
