import { type Category, GENERIC_PATTERN, type Pattern, type Rule } from "../generated/pack.js";
import type { Definition, Statement } from "../syntax.js";
import { expectNoLast, expectOneLine } from "./body.js";
import type { Context } from "./context.js";
import { compileMatcher, compilePrefix } from "./matcher.js";
import { isRule, RuleCompiler } from "./rule.js";
import { compileExpression, compileSummary } from "./totals.js";

const CATEGORIES: readonly Category[] = ["status", "lint", "content", "data"];

type Heading = Omit<Pattern, "rules" | "checks" | "summaries">;

function extended<T>(list: readonly T[] | undefined, more: readonly T[]): T[] {
  return [...(list ?? []), ...more];
}

/** Adds a statement that says when the pattern applies, or how its output is to be treated. */
function addToHeading(heading: Heading, statement: Statement, context: Context): Heading {
  if (statement.type === "commands") {
    const key = statement.keyword === "command" ? "commands" : "wrappers";
    return { ...heading, [key]: extended(heading[key], statement.commands) };
  }
  if (statement.type === "unless") return { ...heading, unless: extended(heading.unless, statement.flags) };
  if (statement.type === "answers")
    return { ...heading, answers: extended(heading.answers, statement.codes) };
  if (statement.type === "text" && statement.keyword === "label")
    return { ...heading, label: statement.text };
  if (statement.type === "text") {
    return { ...heading, marker: heading.marker ? `${heading.marker}\n${statement.text}` : statement.text };
  }
  if (statement.type === "choice" && statement.keyword === "category") {
    return { ...heading, category: context.expect(statement.name, "category", CATEGORIES) ?? "status" };
  }
  if (statement.type === "rule" && (statement.keyword === "detect" || statement.keyword === "prefix")) {
    const { keyword, matcher } = statement;
    expectOneLine(statement, context);
    expectNoLast(statement, context);
    const compiled =
      keyword === "prefix" ? compilePrefix(matcher, context) : compileMatcher(matcher, context).matcher;
    return { ...heading, [keyword]: extended(heading[keyword], compiled) };
  }
  context.misplaced(statement, "directly in a pattern");
  return heading;
}

export function compilePattern({ name, statements }: Definition, context: Context): Pattern {
  const ruleCompiler = new RuleCompiler(context);
  const rules: Rule[] = [];
  const totals: Statement[] = [];
  let heading: Heading = { name: name.text };
  context.visit(statements, (statement) => {
    if (isRule(statement)) rules.push(ruleCompiler.compile(statement));
    else if (statement.type === "check" || statement.type === "summary") totals.push(statement);
    else heading = addToHeading(heading, statement, context);
  });

  const canApply = heading.commands ?? heading.detect ?? heading.wrappers ?? name.text === GENERIC_PATTERN;
  if (!canApply && context.diagnostics.length === 0) {
    context.report(
      name.at,
      `pattern \`${name.text}\` would never apply`,
      "give it a `command` or a `detect`",
    );
  }

  // These come last, since they may name a tally that stands below them.
  const { tallied } = ruleCompiler;
  const checks = totals
    .filter((statement) => statement.type === "check")
    .map(({ left, comparison, right }) => ({
      comparison,
      left: compileExpression(left, tallied, context),
      right: compileExpression(right, tallied, context),
    }));
  const summaries = totals
    .filter((statement) => statement.type === "summary")
    .map(({ parts }) => compileSummary(parts, tallied, context));
  return {
    ...heading,
    rules,
    ...(checks.length > 0 && { checks }),
    ...(summaries.length > 0 && { summaries }),
  };
}
