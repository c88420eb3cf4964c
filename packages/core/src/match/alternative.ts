import type { Alternative, Matcher } from "../pack.js";
import { lineGrams } from "./grams.js";
import { type HintKey, keysOf } from "./hints.js";
import { type TemplateRegex, templateToRegex } from "./template.js";

/** One alternative of a matcher. Its regex is built on first use, since most alternatives are never tried. */
export class PreparedAlternative {
  readonly isRegex: boolean;
  /** Every matching line has one of these. Absent if there are no hints, as in a pack of an earlier release. */
  readonly keys: readonly HintKey[] | undefined;
  readonly #source: Alternative;
  #built: TemplateRegex | undefined;
  #specificity: number | undefined;

  constructor(source: Alternative) {
    this.#source = source;
    this.isRegex = "regex" in source;
    this.keys = keysOf(source.hints);
  }

  /** How many literal characters it has: the measure of how specific it is. */
  get specificity(): number {
    this.#specificity ??= countLiteralCharacters(this.#source);
    return this.#specificity;
  }

  get built(): TemplateRegex {
    const source = this.#source;
    this.#built ??=
      "template" in source
        ? templateToRegex(source.template, source.anywhere === true)
        : { regex: new RegExp(source.regex, source.ignoreCase ? "i" : ""), groups: [] };
    return this.#built;
  }

  /** Whether the line may have all the hints. If not, it cannot match. */
  isPossibleIn(text: string): boolean {
    const { keys } = this;
    if (!keys) return true;
    lineGrams.scan(text);
    for (let index = 0; index < keys.length; index += 1) {
      const key = keys[index] as HintKey;
      if (lineGrams.has(key.gram) && key.hasHints()) return true;
    }
    return false;
  }
}

function countLiteralCharacters(alternative: Alternative): number {
  const parts = "template" in alternative ? alternative.template : [];
  return parts.map((part) => (typeof part === "string" ? part.replace(/\s/g, "") : "")).join("").length;
}

const cache = new WeakMap<Matcher, readonly PreparedAlternative[]>();

export function prepare(matcher: Matcher): readonly PreparedAlternative[] {
  let prepared = cache.get(matcher);
  if (!prepared) {
    prepared = matcher.map((alternative) => new PreparedAlternative(alternative));
    cache.set(matcher, prepared);
  }
  return prepared;
}
