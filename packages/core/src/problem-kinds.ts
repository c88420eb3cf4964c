import type { Problem, Span } from "./problem.js";
import { lineShape } from "./text/shape.js";

const MOST_MENTIONS = 20;

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** Whether it has a place, or is a test with a message. A bare log line or a bare test name is not specific. */
export function isSpecific({ name, file, message }: Problem): boolean {
  return file !== undefined || (name !== undefined && message !== "");
}

/** Whether it makes sense without the lines around it: a diagnostic or a test that has both a place and a message. */
export function isSelfContained({ name, file, message, frames }: Problem): boolean {
  return file !== undefined && message !== "" && (name !== undefined || frames.length === 0);
}

/** A repeated diagnostic or test counts once. A repeated log line counts every time. */
export function countProblems(problems: readonly Problem[]): number {
  const isPlainLine = ({ name, file }: Problem): boolean => name === undefined && file === undefined;
  return problems.reduce((total, problem) => total + (isPlainLine(problem) ? problem.count : 1), 0);
}

/** Problems of one family differ only in numbers, or break the same rule. */
export function familyOf({ severity, code, message }: Problem): string {
  return `${severity} ${code ?? lineShape(message)}`;
}

/** All the lines that a problem was made from. */
export function sourcesOf({ span, mentions = [] }: Problem): Span[] {
  return [span, ...mentions];
}

/** The mentions of `problem`, once `other` has been merged into it. */
export function mergeMentions({ mentions = [] }: Problem, other: Problem): readonly Span[] {
  return mentions.length >= MOST_MENTIONS
    ? mentions
    : [...mentions, ...sourcesOf(other)].slice(0, MOST_MENTIONS);
}
