import type { Alternative, Matcher, TemplatePart } from "../generated/pack.js";
import type { MatcherNode, Name, TemplateNode, TemplatePartNode } from "../syntax.js";
import { HOLE_TYPES, namesOf } from "../vocabulary.js";
import type { Context } from "./context.js";
import { withHints } from "./hints.js";
import { checkRegex } from "./regex.js";

/** Each optional part doubles the templates that a line is tried against. */
const MAX_OPTIONALS = 5;

export interface CompiledMatcher {
  readonly matcher: Matcher;
  readonly captures: readonly Name[];
}

/** Adjacent characters, as the parser gives them, joined into strings. */
export function joinLiterals<T>(parts: readonly (string | T)[]): (string | T)[] {
  const joined: (string | T)[] = [];
  for (const part of parts) {
    const last = joined.at(-1);
    if (typeof part === "string" && typeof last === "string") joined[joined.length - 1] = last + part;
    else joined.push(part);
  }
  return joined;
}

function nodesOf(parts: readonly TemplatePartNode[]): Exclude<TemplatePartNode, string>[] {
  return parts.flatMap((part) => {
    if (typeof part === "string") return [];
    return part.type === "optional" ? [part, ...nodesOf(part.parts)] : [part];
  });
}

/** Every way to read the optional parts, fullest first. */
function expand(parts: readonly TemplatePartNode[], context: Context): TemplatePart[][] {
  let variants: TemplatePart[][] = [[]];
  for (const part of joinLiterals(parts)) {
    const endings = variantsOf(part, context);
    variants = variants.flatMap((start) => endings.map((ending) => [...start, ...ending]));
  }
  return variants;
}

function variantsOf(part: TemplatePartNode, context: Context): TemplatePart[][] {
  if (typeof part === "string") return [[part]];
  if (part.type === "optional") return [...expand(part.parts, context), []];
  const named = part.name === undefined ? {} : { name: part.name };
  if (part.type === "choices") return [[{ choices: part.choices, ...named }]];
  const type = context.expect({ text: part.kind, at: part.at }, "type", namesOf(HOLE_TYPES)) ?? "text";
  return [[{ type, ...named }]];
}

function compileTemplate(node: TemplateNode, context: Context): CompiledMatcher {
  const nodes = nodesOf(node.parts);
  if (nodes.filter(({ type }) => type === "optional").length > MAX_OPTIONALS) {
    context.report(
      node.at,
      `more than ${MAX_OPTIONALS} optional parts`,
      "use `find has` rules in a body instead",
    );
    return { matcher: [], captures: [] };
  }
  const captures = nodes.flatMap((part) =>
    "name" in part && part.name ? [{ text: part.name, at: part.at }] : [],
  );
  for (const [index, { text, at }] of captures.entries()) {
    const isRepeat = captures.findIndex((other) => other.text === text) < index;
    if (isRepeat)
      context.report(at, `\`${text}\` is captured twice`, "leave one of them unnamed, as in {:text}");
  }
  const matcher = expand(node.parts, context).map(
    (variant): Alternative => ({ template: joinLiterals(variant), ...(node.anywhere && { anywhere: true }) }),
  );
  return { matcher, captures };
}

function compileAlternatives(nodes: MatcherNode, context: Context): CompiledMatcher {
  const compiled = nodes.map((node): CompiledMatcher => {
    if (node.type === "template") return compileTemplate(node, context);
    return {
      matcher: [{ regex: node.source, ...(node.ignoreCase && { ignoreCase: true }) }],
      captures: checkRegex(node, context).map((text) => ({ text, at: node.at })),
    };
  });
  return {
    matcher: compiled.flatMap(({ matcher }) => matcher),
    captures: compiled.flatMap(({ captures }) => captures),
  };
}

/** Skips hints after an error: no pack will be made, and an invalid regex would throw. */
function hinted(matcher: Matcher, { diagnostics }: Context): Matcher {
  return diagnostics.length === 0 ? matcher.map(withHints) : matcher;
}

export function compileMatcher(nodes: MatcherNode, context: Context): CompiledMatcher {
  const { matcher, captures } = compileAlternatives(nodes, context);
  return { matcher: hinted(matcher, context), captures };
}

/** A prefix matches the start of a line. A trailing space matches just one space, so the rest keeps its indentation. */
export function compilePrefix(nodes: MatcherNode, context: Context): Matcher {
  const matcher = compileAlternatives(nodes, context).matcher.map((alternative): Alternative => {
    if ("regex" in alternative) return { ...alternative, regex: `^(?:${alternative.regex})(?<text>.*)` };
    const parts = [...alternative.template];
    const last = parts.at(-1);
    if (typeof last === "string" && last.endsWith(" "))
      parts.splice(-1, 1, last.trimEnd(), { type: "space" });
    return { template: [...parts, { type: "rest", name: "text" }] };
  });
  return hinted(matcher, context);
}
