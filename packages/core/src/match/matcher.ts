import type { Alternative, Matcher } from "../pack.js";
import { leadingTextOf, requiredLiteralsOf } from "./literals.js";
import { RegexTimer } from "./regex-timer.js";
import { type TemplateRegex, templateToRegex } from "./template.js";

export type Captures = Readonly<Record<string, string>>;

export interface PreparedAlternative {
  readonly alternative: Alternative;
  /** Text that a matching line must hold, longest first. Most lines fail here, before any regex is built. */
  readonly literals: readonly string[];
  /** How many literal characters it has: the measure of how specific it is. */
  readonly specificity: number;
  /** What a matching line must start with, if the template says. */
  readonly leadingText: string;
  readonly isRegex: boolean;
  built: TemplateRegex | undefined;
}

const NO_CAPTURES: Captures = {};

const cache = new WeakMap<Matcher, readonly PreparedAlternative[]>();

function prepareAlternative(alternative: Alternative): PreparedAlternative {
  const literals = requiredLiteralsOf(alternative);
  const isRegex = "regex" in alternative;
  const specificity = isRegex ? 0 : literals.join("").length;
  return {
    alternative,
    literals,
    specificity,
    leadingText: leadingTextOf(alternative),
    isRegex,
    built: undefined,
  };
}

export function prepare(matcher: Matcher): readonly PreparedAlternative[] {
  let prepared = cache.get(matcher);
  if (!prepared) {
    prepared = matcher.map(prepareAlternative);
    cache.set(matcher, prepared);
  }
  return prepared;
}

function build(alternative: Alternative): TemplateRegex {
  if ("template" in alternative) return templateToRegex(alternative.template, alternative.anywhere === true);
  return { regex: new RegExp(alternative.regex, alternative.ignoreCase ? "i" : ""), groups: [] };
}

function capturesOf(found: RegExpExecArray, { groups }: TemplateRegex): Captures {
  if (groups.length === 0 && !found.groups) return NO_CAPTURES;
  const captures: Record<string, string> = {};
  for (const [name, group] of groups) {
    const value = found[group];
    if (value !== undefined) captures[name] = value;
  }
  for (const name in found.groups) {
    const value = found.groups[name];
    if (value !== undefined) captures[name] = value;
  }
  return captures;
}

export function includesAll(text: string, literals: readonly string[]): boolean {
  for (let index = 0; index < literals.length; index += 1) {
    if (!text.includes(literals[index] as string)) return false;
  }
  return true;
}

/** Matches lines for one pattern, and throws once its regexes have used up their time. */
export class LineMatcher {
  readonly #timer: RegexTimer | undefined;

  constructor(isTimed: boolean) {
    this.#timer = isTimed ? new RegexTimer() : undefined;
  }

  match(matcher: Matcher | undefined, text: string): Captures | undefined {
    if (!matcher) return undefined;
    const alternatives = prepare(matcher);
    // This runs for every rule on every line, mostly before V8 has optimised it, and an iterator would double its cost.
    for (let index = 0; index < alternatives.length; index += 1) {
      const captures = this.matchOne(alternatives[index] as PreparedAlternative, text);
      if (captures) return captures;
    }
    return undefined;
  }

  matchOne(prepared: PreparedAlternative, text: string): Captures | undefined {
    const { leadingText, literals } = prepared;
    if (!text.startsWith(leadingText)) return undefined;
    if (!includesAll(text, literals)) return undefined;
    prepared.built ??= build(prepared.alternative);
    const { regex, groups } = prepared.built;
    if (!prepared.isRegex && groups.length === 0) return regex.test(text) ? NO_CAPTURES : undefined;
    const found = this.#timer && prepared.isRegex ? this.#timer.exec(regex, text) : regex.exec(text);
    return found ? capturesOf(found, prepared.built) : undefined;
  }
}
