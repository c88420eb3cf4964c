import { GENERIC_PATTERN, type Pattern, type Rule, STANDARD_PATTERNS } from "../generated/pack.js";
import type { Definition, Statement } from "../syntax.js";
import { CATEGORIES, namesOf } from "../vocabulary.js";
import { expectNoLast, expectOneLine } from "./body.js";
import type { Context } from "./context.js";
import { compileMatcher, compilePrefix } from "./matcher.js";
import { isRule, RuleCompiler } from "./rule.js";
import { compileExpression, compileSummary } from "./totals.js";

type PatternHeader = Omit<Pattern, "rules" | "checks" | "summaries">;

function extended<T>(list: readonly T[] | undefined, more: readonly T[]): T[] {
  return [...(list ?? []), ...more];
}

/** Adds a statement that says when the pattern applies, or how its output is to be treated. */
function addToHeader(header: PatternHeader, statement: Statement, context: Context): PatternHeader {
  if (statement.type === "commands") {
    const key = statement.keyword === "command" ? "commands" : "wrappers";
    return { ...header, [key]: extended(header[key], statement.commands) };
  }
  if (statement.type === "unless") return { ...header, unless: extended(header.unless, statement.flags) };
  if (statement.type === "record") {
    const { path, lines } = statement;
    return { ...header, records: extended(header.records, [{ path, lines }]) };
  }
  if (statement.type === "answers") return { ...header, answers: extended(header.answers, statement.codes) };
  if (statement.type === "text" && statement.keyword === "label") return { ...header, label: statement.text };
  if (statement.type === "text") {
    return { ...header, marker: header.marker ? `${header.marker}\n${statement.text}` : statement.text };
  }
  if (statement.type === "choice" && statement.keyword === "category") {
    return {
      ...header,
      category: context.expect(statement.name, "category", namesOf(CATEGORIES)) ?? "status",
    };
  }
  if (statement.type === "rule" && (statement.keyword === "detect" || statement.keyword === "prefix")) {
    const { keyword, matcher } = statement;
    expectOneLine(statement, context);
    expectNoLast(statement, context);
    const compiled =
      keyword === "prefix" ? compilePrefix(matcher, context) : compileMatcher(matcher, context).matcher;
    return { ...header, [keyword]: extended(header[keyword], compiled) };
  }
  context.misplaced(statement, "directly in a pattern");
  return header;
}

export function compilePattern({ name, statements }: Definition, context: Context): Pattern {
  const ruleCompiler = new RuleCompiler(context);
  const rules: Rule[] = [];
  const totals: Statement[] = [];
  let header: PatternHeader = { name: name.text };
  context.visit(statements, (statement) => {
    if (isRule(statement)) rules.push(ruleCompiler.compile(statement));
    else if (statement.type === "check" || statement.type === "summary") totals.push(statement);
    else header = addToHeader(header, statement, context);
  });

  const canApply =
    header.commands ??
    header.detect ??
    header.wrappers ??
    header.records ??
    [GENERIC_PATTERN, ...STANDARD_PATTERNS].includes(name.text);
  if (!canApply && context.diagnostics.length === 0) {
    context.report(
      name.at,
      `pattern \`${name.text}\` would never apply`,
      "give it a `command` or a `detect`",
    );
  }

  // Checks and summaries are compiled last, since they may refer to a tally defined below them.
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
    ...header,
    rules,
    ...(checks.length > 0 && { checks }),
    ...(summaries.length > 0 && { summaries }),
  };
}
