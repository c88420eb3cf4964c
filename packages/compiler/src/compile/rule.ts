import type { Extent, Rule, RuleKind } from "../generated/pack.js";
import { isOneOf, RULE_KEYWORDS } from "../keywords.js";
import type { ClauseNode, Name, RuleNode, Statement } from "../syntax.js";
import { FIELDS_OF_A_PROBLEM, namesOf } from "../vocabulary.js";
import { compileBody, expectNoLast } from "./body.js";
import type { Context } from "./context.js";
import { compileMatcher } from "./matcher.js";

const PROBLEM_FIELDS = namesOf(FIELDS_OF_A_PROBLEM);
const MAX_ABOVE = 5;

/** The capture names that each kind of rule allows. A tally may use any name. */
const FIELDS: Readonly<Record<Exclude<RuleKind, "tally" | "within">, readonly string[]>> = {
  problem: PROBLEM_FIELDS,
  warning: PROBLEM_FIELDS,
  failed: PROBLEM_FIELDS,
  passed: ["name"],
  test: PROBLEM_FIELDS,
  section: ["title"],
  note: ["text"],
  incomplete: [],
  noise: [],
};

export type RuleStatement = RuleNode & { readonly keyword: RuleKind };

export function isRule(statement: Statement): statement is RuleStatement {
  return statement.type === "rule" && isOneOf(RULE_KEYWORDS, statement.keyword);
}

function compileExtent(clauses: readonly ClauseNode[], context: Context): Extent {
  let extent: Extent = {};
  for (const clause of clauses) {
    if (clause.keyword in extent)
      context.report(clause.at, `\`${clause.keyword}\` is given twice`, "join them with |");
    if (clause.keyword === "indented") {
      extent = { ...extent, indented: true };
    } else if ("matcher" in clause) {
      const { matcher, captures } = compileMatcher(clause.matcher, context);
      for (const { at } of captures)
        context.report(at, "an extent captures nothing", "use `find` in the body");
      extent = { ...extent, [clause.keyword]: matcher };
    } else {
      const most = clause.keyword === "above" ? MAX_ABOVE : 10_000;
      if (clause.count < 1 || clause.count > most)
        context.report(clause.at, "out of range", `use 1 to ${most}`);
      extent = { ...extent, [clause.keyword]: clause.count };
    }
  }
  return extent;
}

/** Compiles the rules of one pattern, and gathers the names that its tallies capture. */
export class RuleCompiler {
  readonly tallied = new Set<string>();
  readonly #context: Context;
  /** The captures that `set` statements have read so far. */
  readonly #read: string[] = [];

  constructor(context: Context) {
    this.#context = context;
  }

  compile(node: RuleStatement, inherited: readonly Name[] = []): Rule {
    const context = this.#context;
    const { keyword: kind, clauses, block, at } = node;
    const { matcher, captures } = compileMatcher(node.matcher, context);
    expectNoLast(node, context);
    const rule: Rule = {
      kind,
      match: matcher,
      ...(clauses.length > 0 && { extent: compileExtent(clauses, context) }),
      at: `${at.source.file}:${at.start.line}`,
    };
    if (kind === "within") return { ...rule, rules: this.#compileWithin(node, captures, inherited) };
    if (kind === "noise" && block) context.report(at, "noise has no body", "all of its lines are left out");

    const compiled = compileBody(block ?? [], context);
    const own = [...captures, ...compiled.captures];
    const available = [...own, ...inherited].map(({ text }) => text);
    for (const name of compiled.read) context.expect(name, "capture", available);
    const read = compiled.read.map(({ text }) => text);
    this.#read.push(...read);
    for (const name of [...own.filter(({ text }) => !read.includes(text)), ...compiled.assigned]) {
      if (kind === "tally") this.tallied.add(name.text);
      else context.expect(name, `field for \`${kind}\``, FIELDS[kind]);
    }
    const isNamed = [...available, ...compiled.assigned.map(({ text }) => text)].includes("name");
    if ((kind === "test" || kind === "failed" || kind === "passed") && !isNamed) {
      context.report(at, `\`${kind}\` needs the test's name`, "capture it as {name}");
    }
    return block ? { ...rule, body: compiled.body } : rule;
  }

  #compileWithin(node: RuleStatement, captures: readonly Name[], inherited: readonly Name[]): Rule[] {
    const context = this.#context;
    if (!node.block) context.report(node.at, "`within` needs rules", "put them in { … } after it");
    const rules: Rule[] = [];
    const readBefore = this.#read.length;
    context.visit(node.block ?? [], (statement) => {
      if (isRule(statement)) rules.push(this.compile(statement, [...inherited, ...captures]));
      else context.misplaced(statement, "in `within`");
    });
    const useful = [...PROBLEM_FIELDS, ...this.#read.slice(readBefore)];
    for (const name of captures) context.expect(name, "field for `within`", useful);
    return rules;
  }
}
