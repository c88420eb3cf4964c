import type { Problem, Span } from "./problem.js";
import { lineShape } from "./text/shape.js";

const MOST_MENTIONS = 20;

export function isError({ severity }: Problem): boolean {
  return severity === "error";
}

/** It has a place, or is a test with a message: more than a line of a log, or a name in a list. */
export function isSpecific({ name, file, message }: Problem): boolean {
  return file !== undefined || (name !== undefined && message !== "");
}

/** It needs no line around it: a diagnostic, or a test, with its place and its message. */
export function isSelfContained({ name, file, message, frames }: Problem): boolean {
  return file !== undefined && message !== "" && (name !== undefined || frames.length === 0);
}

/** A diagnostic or a test that is printed twice is one problem. A line of a log is another each time. */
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
