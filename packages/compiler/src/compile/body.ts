import type { Body, BodyRule } from "../generated/pack.js";
import { BODY_RULE_KEYWORDS, isOneOf } from "../keywords.js";
import type { Name, RuleNode, Statement, TemplateNode } from "../syntax.js";
import { namesOf, ROLES } from "../vocabulary.js";
import type { Context } from "./context.js";
import { compileMatcher, joinLiterals } from "./matcher.js";

const MAX_LIMIT = 60;
const OWN_CAPTURES: Readonly<Record<Exclude<BodyRule["kind"], "find" | "also">, readonly string[]>> = {
  frame: ["file", "line", "column", "function"],
  keep: ["text"],
  source: ["text"],
  quote: ["text"],
  output: [],
  diff: ["text"],
  caret: [],
  drop: ["text"],
  cancel: [],
  stop: [],
};

export interface CompiledBody {
  readonly body: Body;
  /** What its `find` rules capture. */
  readonly captures: readonly Name[];
  /** The fields that its `set` statements fill in. */
  readonly assigned: readonly Name[];
  /** The captures that its `set` statements read. */
  readonly read: readonly Name[];
}

/** Reports what a one-line rule cannot have. */
export function expectOneLine(node: RuleNode, context: Context): void {
  if (node.clauses.length === 0 && !node.block) return;
  context.report(node.at, `\`${node.keyword}\` reads one line at a time`, "remove its extent and its body");
}

export function expectNoLast(node: RuleNode, context: Context): void {
  if (node.last)
    context.report(node.at, `\`${node.keyword}\` cannot take \`last\``, "only `find` and `frame` can");
}

function compileBodyRule(node: RuleNode, kind: BodyRule["kind"], found: Name[], context: Context): BodyRule {
  const { matcher, captures } = compileMatcher(node.matcher, context);
  expectOneLine(node, context);
  if (kind !== "find" && kind !== "frame") expectNoLast(node, context);
  if (kind !== "find" && kind !== "also") {
    for (const name of captures) context.expect(name, `capture for \`${kind}\``, OWN_CAPTURES[kind]);
  } else if (captures.length === 0) {
    context.report(
      node.at,
      `this \`${kind}\` captures nothing`,
      "name a hole, as in {message}, or use `keep` or `drop`",
    );
  } else {
    found.push(...captures);
  }
  return { kind, match: matcher, ...(node.last && { last: true }) };
}

function compileValue(
  template: TemplateNode,
  read: Name[],
  context: Context,
): (string | { capture: string })[] {
  return joinLiterals(template.parts).map((part) => {
    if (typeof part === "string") return part;
    if (part.type === "hole" && part.name) {
      read.push({ text: part.name, at: part.at });
      return { capture: part.name };
    }
    context.report(part.at, "a value holds only text and captures", 'for example: set name "{suite} {name}"');
    return "";
  });
}

export function compileBody(statements: readonly Statement[], context: Context): CompiledBody {
  const rules: BodyRule[] = [];
  const [captures, assigned, read]: [Name[], Name[], Name[]] = [[], [], []];
  let body: Body = { rules };
  context.visit(statements, (statement) => {
    if (statement.type === "rule" && isOneOf(BODY_RULE_KEYWORDS, statement.keyword)) {
      rules.push(compileBodyRule(statement, statement.keyword, captures, context));
    } else if (statement.type === "choice" && statement.keyword === "otherwise") {
      body = { ...body, otherwise: context.expect(statement.name, "role", namesOf(ROLES)) ?? "keep" };
    } else if (statement.type === "library") {
      body = { ...body, library: [...(body.library ?? []), ...statement.marks] };
    } else if (statement.type === "limit") {
      const isInRange = statement.count >= 1 && statement.count <= MAX_LIMIT;
      if (!isInRange) context.report(statement.at, "this limit is out of range", `use 1 to ${MAX_LIMIT}`);
      body = { ...body, limit: statement.count };
    } else if (statement.type === "set") {
      assigned.push(statement.field);
      const value = compileValue(statement.template, read, context);
      body = { ...body, set: { ...body.set, [statement.field.text]: value } };
    } else {
      context.misplaced(statement, "in the body of a block");
    }
  });
  return { body, captures, assigned, read };
}
