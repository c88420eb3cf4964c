import type { Expression, SummaryPart } from "../generated/pack.js";
import type { ExpressionNode, SummaryPartNode } from "../syntax.js";
import { COUNTED, FUNCTIONS, namesOf } from "../vocabulary.js";
import type { Context } from "./context.js";
import { joinLiterals } from "./matcher.js";

const PROBLEM_COUNTS: readonly string[] = namesOf(COUNTED);

export function compileExpression(
  node: ExpressionNode,
  tallied: ReadonlySet<string>,
  context: Context,
): Expression {
  if (typeof node === "number") return node;
  if (node.type === "operation") {
    const [left, right] = [node.left, node.right].map((side) => compileExpression(side, tallied, context));
    return { operator: node.operator, left: left ?? 0, right: right ?? 0 };
  }
  const aggregate = context.expect(node.aggregate, "function", namesOf(FUNCTIONS)) ?? "sum";
  const isCount = aggregate === "count" || aggregate === "distinct";
  if (!isCount && PROBLEM_COUNTS.includes(node.of.text)) {
    const suggestion = `use count(${node.of.text}), or name the tally's capture \`${node.of.text}s\``;
    context.report(node.of.at, `\`${node.of.text}\` can only be counted`, suggestion);
  } else {
    const known =
      aggregate === "distinct" ? PROBLEM_COUNTS : [...tallied, ...(isCount ? PROBLEM_COUNTS : [])];
    context.expect(node.of, "total", known);
  }
  return { aggregate, of: node.of.text };
}

export function compileSummary(
  parts: readonly SummaryPartNode[],
  tallied: ReadonlySet<string>,
  context: Context,
): SummaryPart[] {
  return joinLiterals(parts).map((part): SummaryPart => {
    if (typeof part === "string") return part;
    if (part.type === "plural") return { plural: true };
    if (part.type === "optional") return { optional: compileSummary(part.parts, tallied, context) };
    return { value: compileExpression(part.value, tallied, context) };
  });
}
