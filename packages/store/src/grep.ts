import type { Span } from "@pith/core";
import { cleanLine, quoteWord, TimeLimitError, withinTimeLimit } from "@pith/core/internal";
import { describeRun } from "./describe.js";
import { ByteBudget, clipAround, type ExcerptLine, joinLines, numbered, type Recalled } from "./excerpt.js";
import { lastLineOf, linesOf, segmentsOf } from "./output.js";
import { checkSpan } from "./range.js";
import type { StoredRun } from "./runs.js";
import { StoreError } from "./store.js";

const TIME_LIMIT_MS = 10_000;

export interface GrepRequest {
  readonly pattern: string;
  readonly ignoreCase?: boolean | undefined;
  /** Lines to show on each side of a match. */
  readonly context?: number | undefined;
  readonly span: Span;
  readonly cap: number;
}

interface Matches {
  readonly lines: readonly ExcerptLine[];
  readonly total: number;
  /** The first match that did not fit. */
  readonly next: number | undefined;
}

function compile({ pattern, ignoreCase }: GrepRequest): RegExp {
  try {
    return new RegExp(pattern, ignoreCase ? "i" : "");
  } catch (error) {
    throw new StoreError(`--grep takes a regular expression. ${(error as Error).message}`);
  }
}

function* cleanLines(run: StoredRun, span: Span): Generator<[number, string]> {
  for (const segment of segmentsOf(run)) {
    if (segment.firstLine > span.to) return;
    if (lastLineOf(segment) < span.from) continue;
    for (const { number, text } of linesOf(segment)) {
      if (number >= span.from && number <= span.to) yield [number, cleanLine(text)];
    }
  }
}

function findMatches(run: StoredRun, regex: RegExp, { span, cap, context = 0 }: GrepRequest): Matches {
  const budget = new ByteBudget(cap);
  const lines: ExcerptLine[] = [];
  let before: ExcerptLine[] = [];
  let lastMatch = Number.NEGATIVE_INFINITY;
  let total = 0;
  let next: number | undefined;
  for (const [number, text] of cleanLines(run, span)) {
    // A long line comes in pieces, and counts once.
    if (number === lastMatch) continue;
    const position = text.search(regex);
    if (position >= 0) {
      total++;
      lastMatch = number;
    }
    if (next !== undefined || (position < 0 && context === 0)) continue;
    const line = { number, text: clipAround(text, position), match: position >= 0 };
    if (line.match) {
      const withContext = [...before.filter((earlier) => earlier.number < number), line];
      const fitting = [withContext, [line]].find((group) => budget.take(...group.map(numbered)));
      if (fitting) lines.push(...fitting);
      else next = number;
      before = [];
    } else if (number > lastMatch + context) {
      before.push(line);
      if (before.length > context) before.shift();
    } else if (budget.take(numbered(line))) {
      lines.push(line);
    }
  }
  return { lines, total, next };
}

function findMatchesInTime(run: StoredRun, request: GrepRequest): Matches {
  const regex = compile(request);
  try {
    return withinTimeLimit(TIME_LIMIT_MS, () => findMatches(run, regex, request));
  } catch (error) {
    if (!(error instanceof TimeLimitError)) throw error;
    throw new StoreError(`--grep gave up after ${TIME_LIMIT_MS / 1000} s: simplify it, or give a line range`);
  }
}

export function recallGrep(run: StoredRun, request: GrepRequest): Recalled {
  checkSpan(request.span);
  const { lines, total, next } = findMatchesInTime(run, request);
  const rest = `${next}-${Number.isFinite(request.span.to) ? request.span.to : ""}`;
  const flags = `--grep ${request.pattern.length > 100 ? "RE" : quoteWord(request.pattern)}`;
  const text = joinLines([
    `${describeRun(run)}: ${total === 1 ? "1 line matches" : `${total || "no"} lines match`}`,
    ...lines.map(numbered),
    next !== undefined && `[more: pith recall ${run.id} ${rest} ${flags}${request.ignoreCase ? " -i" : ""}]`,
  ]);
  return { text, excerpts: total > 0 ? [{ run, lines }] : [] };
}
