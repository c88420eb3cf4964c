import type { Expression } from "../pack.js";
import type { PatternReport } from "../read/report-builder.js";
import { passes } from "../read/totals.js";

export interface ExplainedCheck {
  /** As it is written in the pattern, such as `count(problem) == sum(failed)`. */
  readonly text: string;
  readonly holds: boolean;
  /** What each of its functions came to, as a sentence would say it. */
  readonly values: string;
}

function textOf(expression: Expression): string {
  if (typeof expression === "number") return String(expression);
  if ("aggregate" in expression) return `${expression.aggregate}(${expression.of})`;
  return `${textOf(expression.left)} ${expression.operator} ${textOf(expression.right)}`;
}

function valuesIn(expression: Expression, lookup: NonNullable<PatternReport["lookup"]>): string[] {
  if (typeof expression === "number") return [];
  if ("operator" in expression)
    return [expression.left, expression.right].flatMap((side) => valuesIn(side, lookup));
  return [
    `${textOf(expression)} is ${lookup(expression.aggregate, expression.of) ?? "0 (no tally captured it)"}`,
  ];
}

/** Of a pattern that reported once for each step, the checks of the first step where one fails. */
export function explainChecks(reports: readonly PatternReport[]): ExplainedCheck[] {
  const { pattern, lookup } = reports.find(({ checksHold }) => !checksHold) ?? reports.at(-1) ?? {};
  if (!pattern?.checks || !lookup) return [];
  return pattern.checks.map((check) => ({
    text: `${textOf(check.left)} ${check.comparison} ${textOf(check.right)}`,
    holds: passes(check, lookup),
    values: [...new Set([check.left, check.right].flatMap((side) => valuesIn(side, lookup)))].join(", "),
  }));
}
