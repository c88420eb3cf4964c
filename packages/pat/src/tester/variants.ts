import type { Explanation, Problem } from "@pith/core";
import { PROBLEMS_IN_FULL } from "@pith/core/internal";

type Read = (output: string) => Explanation;

function withCrlf(output: string): string {
  return output.replace(/\r?\n/g, "\r\n");
}

function withColour(output: string): string {
  const colour = (line: string): string => line.replace(/[^\s:]+/g, "\x1b[1;31m$&\x1b[0m");
  const lines = output.split("\n");
  return lines.map((line) => (line.includes("\x1b") || line.length > 500 ? line : colour(line))).join("\n");
}

function findingsOf({ classification, patterns }: Explanation): string {
  const { verdict, problems } = classification;
  return JSON.stringify([verdict, problems, patterns.map(({ summary }) => summary)]);
}

function isShown({ name, file, message }: Problem, display: string): boolean {
  const part = name ?? file?.split("/").at(-1) ?? message.slice(0, 40);
  return display.includes(part);
}

function checkCut(output: string, whole: Explanation, read: Read): string[] {
  const lines = output.split("\n");
  const kept = Math.floor(lines.length / 2);
  const text = `${lines.slice(0, kept).join("\n")}\n`;
  const cut = read(text);
  const display = cut.condensed ?? text;
  const before = whole.classification.problems.filter(
    ({ span, severity }) => span.to <= kept && severity === "error",
  );
  const lost = before.filter((problem) => !isShown(problem, display));
  const failures: string[] = [];
  const hasRoomForAll = cut.classification.problems.length <= PROBLEMS_IN_FULL;
  if (lost.length > 0 && (hasRoomForAll || lost.length === before.length)) {
    failures.push(`cut off after line ${kept}, it loses the problem on line ${lost[0]?.span.from}`);
  }

  // A total must be a number that the tool printed, or a count of the problems. Sums of several tallies are
  // not checked.
  const tallies = cut.lines.filter(({ rule }) => rule?.kind === "tally");
  const printed = new Set(tallies.flatMap((line) => line.text.match(/\d+/g) ?? []));
  const problemCount = cut.classification.problems.reduce((total, { count }) => total + count, 0);
  const claimed = cut.patterns.flatMap(
    ({ summary, checksHold }) => (checksHold && summary?.match(/\d+/g)) || [],
  );
  const invented = claimed.find((total) => !printed.has(total) && Number(total) > problemCount);
  if (invented && tallies.length <= 1)
    failures.push(`cut off after line ${kept}, it claims a total of ${invented}`);
  return failures;
}

/**
 * A sample must read the same with CRLF and in colour. Cut off half-way, it must keep its problems and invent no total.
 */
export function checkVariants(output: string, whole: Explanation, read: Read): string[] {
  const variants = { "with CRLF": withCrlf(output), "in colour": withColour(output) };
  const different = Object.entries(variants).filter(
    ([, text]) => findingsOf(read(text)) !== findingsOf(whole),
  );
  return [...different.map(([name]) => `${name}, it reads differently`), ...checkCut(output, whole, read)];
}
