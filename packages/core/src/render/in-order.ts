import type { Problem } from "../classification.js";
import { GENERIC_PATTERN } from "../pack.js";
import { isError } from "../problem-kinds.js";
import { hasErrorKeyword } from "../read/keyword-scanner.js";
import type { Line } from "../text/lines.js";
import { lineShape } from "../text/shape.js";
import { fitLines, sizeOfLines } from "../text/size.js";
import { groupBy } from "./causes.js";
import { type FoldOptions, foldShape, type Row, textsOf } from "./folded.js";

/** A shape needs this many lines before it can be routine. */
const ROUTINE_COUNT = 8;
/** A shape that is part of each failure's report is shown for this many failures. */
const SHOWN_PER_SHAPE = 24;
/** The lines this close to a problem are taken to be about it. */
const NEAR = 12;
const CONTEXT_LINES = 10;
const TAIL_SHARE = 0.2;

interface InOrder {
  readonly lines: readonly string[];
  /** The problems that these lines do not show. */
  readonly unshown: readonly Problem[];
}

function shareOf(lines: readonly Line[], test: (line: Line, index: number) => boolean): number {
  return lines.filter(test).length / lines.length;
}

/** Progress and logging: lines that come one after another, or mostly far from any problem. */
function isRoutine(
  alike: readonly Line[],
  starts: ReadonlySet<number>,
  nearby: ReadonlySet<number>,
): boolean {
  // With no problem in sight, repeated lines may be the problems themselves.
  if (starts.size === 0) return false;
  if (alike.length < ROUTINE_COUNT || alike.some(({ number }) => starts.has(number))) return false;
  const adjacent = shareOf(alike, ({ number }, index) => number - (alike[index - 1]?.number ?? 0) <= 2);
  return adjacent > 0.6 || shareOf(alike, ({ number }) => nearby.has(number)) < 0.4;
}

/** The rows from just before the first problem on, and the last ones. With no problem to start from, more of the last. */
function fit(rows: readonly Row[], firstProblem: number | undefined, budget: number): Row[][] {
  if (sizeOfLines(textsOf(rows)) <= budget) return [[...rows]];
  const tailBudget = budget * (firstProblem === undefined ? 0.5 : TAIL_SHARE);
  const tailStart = rows.length - fitLines(textsOf(rows).reverse(), tailBudget).length;
  const first = rows.findIndex(({ number }) => number >= (firstProblem ?? 0));
  const start = Math.max(0, Math.min(first === -1 ? tailStart : first, tailStart) - CONTEXT_LINES);
  const body = rows.slice(start, tailStart);
  const head = body.slice(0, fitLines(textsOf(body), budget - tailBudget).length);
  return head.length === body.length ? [rows.slice(start)] : [head, rows.slice(tailStart)];
}

/**
 * The output in its own order, less what is dropped or routine.
 * Where the format is unknown, splitting it into problems loses the link between a test and its values.
 */
export function renderInOrder(
  lines: readonly Line[],
  problems: readonly Problem[],
  { budget, areEnds }: FoldOptions,
): InOrder {
  const useful = lines.filter(({ text, claimed, role }, index) => {
    const isEnding = problems.length === 0 && index >= lines.length - CONTEXT_LINES;
    return text.trim() !== "" && (isEnding || (!claimed && role !== "dropped"));
  });
  const starts = new Set(problems.map(({ span }) => span.from));
  const nearby = new Set<number>();
  const keywordLines = useful.filter(({ text }) => hasErrorKeyword(text)).map(({ number }) => number);
  for (const start of [...starts, ...keywordLines]) {
    for (let number = start - NEAR; number <= start + NEAR; number += 1) nearby.add(number);
  }
  const rows = groupBy(useful, ({ text }) => lineShape(text)).flatMap((alike) => {
    if (!isRoutine(alike, starts, nearby)) return foldShape(alike, SHOWN_PER_SHAPE, areEnds);
    // The line before a problem often names the test or the record that it is about.
    const isBeforeProblem = (line: Line): boolean => starts.has(line.number + 1) || line === useful.at(-1);
    const others = alike.filter((line) => !isBeforeProblem(line));
    return [
      ...foldShape(others, 1, areEnds),
      ...foldShape(alike.filter(isBeforeProblem), SHOWN_PER_SHAPE, areEnds),
    ];
  });
  rows.sort((a, b) => a.number - b.number);

  const errorStarts = problems.filter(isError).map(({ span }) => span.from);
  const parts = fit(rows, errorStarts.length > 0 ? Math.min(...errorStarts) : undefined, budget);
  const shown = new Set(parts.flat().map(({ number }) => number));
  const texts = parts.flatMap((part) => {
    const isAfterGap = part[0] !== undefined && part[0] !== rows[0];
    return [...(isAfterGap ? [`[… up to L${part[0]?.number}]`] : []), ...textsOf(part)];
  });
  const isShown = ({ span, pattern }: Problem): boolean =>
    pattern === GENERIC_PATTERN && (shown.has(span.from) || shown.has(span.from + 1));
  return { lines: texts, unshown: problems.filter((problem) => !isShown(problem)) };
}
