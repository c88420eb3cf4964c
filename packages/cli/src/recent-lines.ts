// Chooses what to show of a command that is still running.
import type { Problem } from "@pith/core";
import { redrawsOf } from "@pith/core/internal";
import type { Activity } from "@pith/runtime/internal";

const LONGEST_LINE = 200;
const NOTICE_LINES = 5;
const NOTICE_PROBLEMS = 5;
/** A line that asks: it ends in a question mark, perhaps with its choices. */
const QUESTION = /\?\s*(?:[[(][^\n]{0,40}[\])]:?\s*)?$/;
/** A line that is left open for an answer, such as `Password: `. */
const PROMPT = /[?:>\])]\s*$|\?\s/;

/** The lines in the last `length` bytes, or in as many as are held. The last item is the unfinished line, or empty. */
export function recentLines({ recent }: Activity, length: number): string[] {
  const lines = recent
    .subarray(-length)
    .toString()
    .split("\n")
    .map((line) => redrawsOf(line).at(-1) ?? "");
  const startsMidLine = length > recent.length;
  return startsMidLine && lines.slice(1).some(Boolean) ? lines.slice(1) : lines;
}

export function shortened(line: string): string {
  return line.length > LONGEST_LINE ? `…${[...line].slice(-LONGEST_LINE).join("")}` : line;
}

export function endsInQuestion(lines: readonly string[]): boolean {
  const unfinished = lines.at(-1);
  return unfinished ? PROMPT.test(unfinished) : QUESTION.test(lines.at(-2) ?? "");
}

function describeProblem({ name, file, line, message }: Problem): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  const text = [name, place, message].filter(Boolean).join("  ");
  return text.length > LONGEST_LINE ? `${[...text].slice(0, LONGEST_LINE).join("")}…` : text;
}

/**
 * The errors among `problems`, then the last `lines` that belong to no error. `lastNumber` is the last line's number.
 */
export function summarize(
  lines: readonly string[],
  lastNumber: number,
  problems: readonly Problem[],
): string[] {
  const errors = problems.filter(({ severity }) => severity === "error");
  const listed = errors.slice(0, NOTICE_PROBLEMS);
  const isListed = (number: number): boolean =>
    listed.some(({ span }) => span.from <= number && number <= span.to);
  const firstNumber = lastNumber - lines.length + 1;
  const others = lines.filter((line, index) => line.trim() !== "" && !isListed(firstNumber + index));
  const more = errors.length > listed.length ? [`… and ${errors.length - listed.length} more`] : [];
  const section = (heading: string, rows: readonly string[]): string[] =>
    rows.length > 0 ? [heading, ...rows.map((row) => `  ${row}`)] : [];
  return [
    ...section("Problems:", [...listed.map(describeProblem), ...more]),
    ...section("Last lines:", others.slice(-NOTICE_LINES).map(shortened)),
  ];
}
