import { type AST, RegExpParser, visitRegExpAST } from "@eslint-community/regexpp";
import type { RegexNode } from "../syntax.js";
import type { Context } from "./context.js";

const MANY = 10;
/** Each open-ended wildcard multiplies the work by the length of the line. */
const MAX_WILDCARDS = 2;

function isInsideRepeat(node: AST.Node): boolean {
  for (let parent = node.parent; parent; parent = parent.parent) {
    if (parent.type === "Quantifier" && parent.max > MANY) return true;
  }
  return false;
}

function isWildcard({ max, element }: AST.Quantifier): boolean {
  return max > MANY && element.type === "CharacterSet" && element.kind === "any";
}

/** Describes a construct that could make the regex backtrack badly, if it has one. */
function findHazard(pattern: AST.Pattern): string | undefined {
  let hazard: string | undefined;
  let wildcards = 0;
  const checkChoice = (group: AST.Group | AST.CapturingGroup): void => {
    if (group.alternatives.length > 1 && isInsideRepeat(group)) hazard = "repeats a choice";
  };
  visitRegExpAST(pattern, {
    onBackreferenceEnter: () => {
      hazard = "has a back-reference";
    },
    onQuantifierEnter: (quantifier) => {
      if (quantifier.min !== quantifier.max && isInsideRepeat(quantifier)) hazard = "repeats a repeat";
      if (isWildcard(quantifier)) wildcards += 1;
    },
    onGroupEnter: checkChoice,
    onCapturingGroupEnter: checkChoice,
  });
  return wildcards > MAX_WILDCARDS ? `has more than ${MAX_WILDCARDS} open-ended wildcards` : hazard;
}

/** Checks a regex, and returns the names of its groups. */
export function checkRegex({ source, at }: RegexNode, context: Context): string[] {
  let pattern: AST.Pattern;
  try {
    pattern = new RegExpParser({ ecmaVersion: 2023 }).parsePattern(source);
  } catch (error) {
    const reason = error instanceof Error ? error.message.replace(/^.*: /, "") : String(error);
    context.report(at, `invalid regex: ${reason}`, "the syntax is JavaScript's; a template may be simpler");
    return [];
  }
  const hazard = findHazard(pattern);
  if (hazard) {
    const suggestion =
      "use a character class such as [\\w.]+, or a template, which always matches in linear time";
    context.report(at, `this regex ${hazard}, so one line could stall it`, suggestion);
  }
  const names: string[] = [];
  visitRegExpAST(pattern, {
    onCapturingGroupEnter: ({ name }) => {
      if (name) names.push(name);
    },
  });
  return names;
}
