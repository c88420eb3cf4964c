import type { Alternative, Matcher } from "../pack.js";
import { literalsOf, type TemplateRegex, templateToRegex } from "./template.js";

export type Captures = Readonly<Record<string, string>>;

export interface Prepared {
  readonly alternative: Alternative;
  /** Text that a matching line must hold. Most lines fail here, before any regex is built. */
  readonly needle: string;
  /** How many literal characters it has: the measure of how specific it is. */
  readonly weight: number;
  /** The character that a matching line must start with, if the template says. */
  readonly initial: string;
  readonly isRegex: boolean;
  built: TemplateRegex | undefined;
}

const SLOW_MATCH_MS = 1;
const REGEX_BUDGET_MS = 300;

const cache = new WeakMap<Matcher, readonly Prepared[]>();

function prepareAlternative(alternative: Alternative): Prepared {
  const literals = "template" in alternative ? literalsOf(alternative.template) : [];
  const needle = literals.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
  const opening = "template" in alternative && !alternative.anywhere ? alternative.template[0] : undefined;
  const initial = typeof opening === "string" ? opening.charAt(0).trim() : "";
  const isRegex = "regex" in alternative;
  return { alternative, needle, weight: literals.join("").length, initial, isRegex, built: undefined };
}

export function prepare(matcher: Matcher): readonly Prepared[] {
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

function timeOf(regex: RegExp, text: string): number {
  const start = performance.now();
  regex.test(text);
  return performance.now() - start;
}

/** Matches lines for one pattern, and throws once its regexes have used up their time. */
export class LineMatcher {
  readonly #isTimed: boolean;
  #slowTime = 0;

  constructor(isTimed: boolean) {
    this.#isTimed = isTimed;
  }

  match(matcher: Matcher | undefined, text: string): Captures | undefined {
    if (!matcher) return undefined;
    for (const prepared of prepare(matcher)) {
      const captures = this.matchOne(prepared, text);
      if (captures) return captures;
    }
    return undefined;
  }

  matchOne(prepared: Prepared, text: string): Captures | undefined {
    if (prepared.initial !== "" && text[0] !== prepared.initial) return undefined;
    if (!text.includes(prepared.needle)) return undefined;
    prepared.built ??= build(prepared.alternative);
    const { regex } = prepared.built;
    const found = this.#isTimed && prepared.isRegex ? this.#timed(regex, text) : regex.exec(text);
    return found ? capturesOf(found, prepared.built) : undefined;
  }

  #timed(regex: RegExp, text: string): RegExpExecArray | null {
    const start = performance.now();
    const found = regex.exec(text);
    const elapsed = performance.now() - start;
    // A busy machine makes any match look slow once. Only one that is slow twice counts.
    if (elapsed > SLOW_MATCH_MS) this.#slowTime += Math.min(elapsed, timeOf(regex, text));
    if (this.#slowTime > REGEX_BUDGET_MS) throw new Error(`${regex} is too slow`);
    return found;
  }
}
