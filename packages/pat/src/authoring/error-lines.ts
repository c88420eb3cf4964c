// What a recording says went wrong, as the generic reader sees it. A new pattern must not lose any of it.
import { type Explanation, explain, type Problem } from "@pith/core";
import { lineShape, PROBLEMS_IN_FULL } from "@pith/core/internal";
import type { Recording } from "./recording.js";
import { countValues } from "./shapes.js";

export const ERROR_WORD = String.raw`\b(?:errors?|err|fail(?:s|ed|ures?)?|fatal|panic(?:ked)?|not ok)\b|[✗✘✕✖×]`;
const HAS_ERROR_WORD = new RegExp(ERROR_WORD, "i");
const HAS_VALUES = /\b(?:expected|actual|received|got|want|left|right|assert\w*|\w+(?:Error|Exception))\b/i;
export const IS_TOTAL =
  /\b\d+ (?:\w+ )?(?:passed|failed|errors?|failures?)\b|\b(?:failed|errors|failures)[:=]?\s*\d/i;
/** Parts of a line that a display may leave out: times, dates, durations and column numbers. */
export const INCIDENTAL =
  /\d{4}-\d\d-\d\dT?|\d\d:\d\d:\d\d[\d.,]*Z?|(?<![\d.])[\d.]+ ?(?:ms|s|sec)\b|(?<=:\d{1,9}):\d+/g;
/** The display of a successful run shows only this many kinds of logged error. */
const LOGGED_KINDS = 3;

export function hasErrorWord(text: string): boolean {
  return HAS_ERROR_WORD.test(text);
}

/** The text that an agent would read if the run were large enough to condense. */
export function displayOf({ condensed, classification }: Explanation): string {
  return condensed ?? classification.display;
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}_]+/gu) ?? [];
}

/**
 * Whether the display shows this line. A display rearranges a line into fields, so each word is looked for separately.
 */
export function isShown(line: string, display: string, ignoredText: readonly string[] = []): boolean {
  const shown = new Set([display, ...ignoredText].flatMap(wordsOf));
  return wordsOf(line.replace(INCIDENTAL, " ")).every((word) => shown.has(word) || hasErrorWord(word));
}

function linesOfProblem({ span, lines }: Problem, baseline: Explanation): string[] {
  const details = lines.filter((line) => hasErrorWord(line) || HAS_VALUES.test(line));
  return [baseline.lines[span.from - 1]?.text ?? "", ...details];
}

/**
 * The lines that start differently from most others, not counting any before the first usual line. The last
 * line is assumed to be the totals, and is used only if there is no other.
 */
function outlierLines(texts: readonly string[]): string[] {
  const openings = texts.map((text) => lineShape(text).split(" ", 1)[0]);
  const [usualOpening] = countValues(openings)[0] ?? [];
  const start = openings.indexOf(usualOpening);
  const odd = texts.slice(0, -1).filter((_, index) => index > start && openings[index] !== usualOpening);
  return odd.length > 0 ? odd : texts.slice(-1);
}

export function errorLines(recording: Recording): string[] {
  const baseline = explain(recording);
  const errors = baseline.classification.problems.filter(({ severity }) => severity === "error");
  const read = errors.slice(0, PROBLEMS_IN_FULL).flatMap((problem) => linesOfProblem(problem, baseline));
  if (recording.exitCode === 0) {
    return [...new Map(read.toReversed().map((line) => [lineShape(line), line])).values()].slice(
      -LOGGED_KINDS,
    );
  }
  if (read.length > 0) return [...new Set(read.map((line) => line.trim()))];

  // The run failed in words that the generic reader does not know.
  const unread = baseline.lines.filter(
    ({ text, generic }) => text.trim() !== "" && generic?.kind !== "noise",
  );
  const texts = unread.map(({ text }) => text.trim());
  const withErrorWords = texts.filter((text) => hasErrorWord(text) && !IS_TOTAL.test(text));
  return (withErrorWords.length > 0 ? withErrorWords : outlierLines(texts)).slice(0, PROBLEMS_IN_FULL);
}
