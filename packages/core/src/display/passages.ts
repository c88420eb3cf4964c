// Adds to the lines that were chosen for their scores whatever a reader needs to make sense of them.
import type { Candidate } from "../rank/select.js";
import { indentOf } from "../text/clean.js";
import { lineShape } from "../text/shape.js";
import type { Row } from "./excerpts.js";

const RULE = /^\s*([-=_~*#─━])\1{7,}\s*$/;
const BANNER = /^([-=_*#])\1{2,} .*\w.* \1{3,}$/;
const BARE_PATH = /^[^\s:]*\w\.[A-Za-z]\w*:?$/;
const WORD = /[\p{L}]/u;
const QUOTED = /"[^"]*"|'[^']*'|`[^`]*`|^\S+\.[A-Za-z]\w*(?=[:(])/g;
/** Omitting this many characters or fewer saves nothing, since the gap's marker costs as much. */
const MARK_SIZE = 32;
/** A hunk that would take more of the room than this may be cut. */
const HUNK_SHARE = 0.25;
/** Showing one line of each kind is worthwhile only if kinds average at least this many lines. */
const LINES_OF_A_KIND = 3;
const NONE = -1;

/**
 * For each row, the index of its heading: the line that it is indented under, or else the title above it. A title is
 * a banner, an underlined line, or a path that stands alone above its paragraph.
 */
function headingsOfText(rows: readonly Row[]): number[] {
  let open: { readonly index: number; readonly indent: number }[] = [];
  let title = NONE;
  let endsAtBlank = false;
  let wasBlank = true;
  return rows.map(({ line, record }, index) => {
    const { text } = line;
    if (line.skipped || line.step !== rows[index - 1]?.line.step) [open, title] = [[], NONE];
    const startsParagraph = wasBlank;
    wasBlank = text.trim() === "";
    if (wasBlank && endsAtBlank) title = NONE;
    if (record || !WORD.test(text)) return NONE;

    const isUnderlined = startsParagraph && RULE.test(rows[index + 1]?.line.text ?? "");
    const isPath = startsParagraph && BARE_PATH.test(text);
    if (isUnderlined || isPath || BANNER.test(text)) {
      [open, title, endsAtBlank] = [[], index, isPath];
      return NONE;
    }
    const indent = indentOf(text);
    while ((open.at(-1)?.indent ?? NONE) >= indent) open.pop();
    const heading = open.at(-1)?.index ?? title;
    open.push({ index, indent });
    return heading;
  });
}

/** In a diff, a line's heading is that of its hunk, and a hunk's is the first line about its file. */
function headingsOfDiff(rows: readonly Row[]): number[] {
  let [file, hunk] = [NONE, NONE];
  return rows.map(({ line: { text, skipped } }, index) => {
    if (skipped) [file, hunk] = [NONE, NONE];
    const opensPair = text.startsWith("--- ") && rows[index + 1]?.line.text.startsWith("+++ ");
    if (text.startsWith("diff ") || (opensPair && (file === NONE || hunk !== NONE))) {
      [file, hunk] = [index, NONE];
      return NONE;
    }
    if (text.startsWith("@@")) {
      hunk = index;
      return file;
    }
    if (hunk !== NONE && !/^(?:[-+ \\]|$)/.test(text)) [file, hunk] = [NONE, NONE];
    return hunk === NONE ? file : hunk;
  });
}

/** For each hunk that is small enough, its rows. */
function wholeHunks(rows: readonly Row[], headings: readonly number[], room: number): number[][] {
  const hunks = new Map<number, number[]>();
  for (const [index, heading] of headings.entries()) {
    if (rows[index]?.text.startsWith("@@")) hunks.set(index, [index]);
    else hunks.get(heading)?.push(index);
  }
  const sizeOf = (hunk: readonly number[]): number =>
    hunk.reduce((size, index) => size + (rows[index] as Row).text.length, 0);
  return [...hunks.values()].filter((hunk) => sizeOf(hunk) <= room * HUNK_SHARE);
}

function fillShortGaps(rows: readonly Row[], chosen: Uint8Array): void {
  let [start, size, isNamed] = [0, 0, false];
  for (let index = 0; index <= rows.length; index += 1) {
    const row = rows[index];
    if (row?.line.skipped) size = Number.POSITIVE_INFINITY;
    if (row && !chosen[index]) {
      size += row.mayBeShown ? row.text.length : Number.POSITIVE_INFINITY;
      isNamed ||= row.omission !== undefined;
      continue;
    }
    if (size <= (isNamed ? MARK_SIZE : 0)) chosen.fill(1, start, index);
    [start, size, isNamed] = [index + 1, 0, false];
  }
}

/**
 * Returns a function that extends a selection of rows: it adds their headings, and fills gaps too short to be worth a
 * marker. Pass `roomOfDiff` for a diff, so that small hunks are kept whole.
 */
export function withHeadings(
  rows: readonly Row[],
  roomOfDiff: number | undefined,
): (chosen: Uint8Array) => Uint8Array {
  const headings = roomOfDiff === undefined ? headingsOfText(rows) : headingsOfDiff(rows);
  const hunks = roomOfDiff === undefined ? [] : wholeHunks(rows, headings, roomOfDiff);
  return (chosen) => {
    for (const hunk of hunks) {
      if (hunk.some((index) => chosen[index])) for (const index of hunk) chosen[index] = 1;
    }
    for (let index = rows.length - 1; index >= 0; index -= 1) {
      const heading = chosen[index] ? rows[headings[index] as number] : undefined;
      // Do not add a heading that a pattern marked as routine.
      if (heading?.mayBeShown && heading.line.role !== "routine") chosen[headings[index] as number] = 1;
    }
    fillShortGaps(rows, chosen);
    return chosen;
  };
}

/**
 * For output with many lines of a few kinds, such as a linter's: the first line of each kind, if all fit in `budget`.
 */
export function firstOfEachKind(
  rows: readonly Row[],
  candidates: readonly Candidate[],
  budget: number,
): number[] {
  const firsts = new Map<string, number>();
  let [lines, size] = [0, 0];
  for (const [index, { text, omission }] of rows.entries()) {
    if (!Number.isFinite(candidates[index]?.score) || omission === "otherStep") continue;
    lines += 1;
    const kind = lineShape(text.replace(QUOTED, ""));
    if (firsts.has(kind)) continue;
    firsts.set(kind, index);
    size += text.length;
    if (size > budget) return [];
  }
  return lines >= firsts.size * LINES_OF_A_KIND ? [...firsts.values()] : [];
}
