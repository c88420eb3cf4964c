import type { Alternative, Matcher } from "../pack.js";
import { gramsOf, lineGrams } from "./grams.js";
import { type TemplateRegex, templateToRegex } from "./template.js";

/** One alternative of a matcher. Its regex is built on first use, since most alternatives are never tried. */
export class PreparedAlternative {
  readonly isRegex: boolean;
  /** Every matching line has one of these grams. Absent if there are no hints, as in a pack of an earlier release. */
  readonly keys: readonly number[] | undefined;
  readonly #source: Alternative;
  #hints: number[][][] | undefined;
  #built: TemplateRegex | undefined;
  #specificity: number | undefined;

  constructor(source: Alternative) {
    this.#source = source;
    this.isRegex = "regex" in source;
    const grams = source.hints?.[0]?.map((hint) => gramsOf(hint)[0]);
    this.keys = grams?.every((gram) => gram !== undefined) ? grams : undefined;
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
    if (!this.keys) return true;
    lineGrams.scan(text);
    return lineGrams.hasAny(this.keys) && this.hasOtherHints();
  }

  /** Whether the line that was scanned last may have the hints after the keys. */
  hasOtherHints(): boolean {
    this.#hints ??= this.#source.hints?.slice(1).map((list) => list.map(gramsOf)) ?? [];
    for (let index = 0; index < this.#hints.length; index += 1) {
      if (!hasAnyHint(this.#hints[index] as number[][])) return false;
    }
    return true;
  }
}

function countLiteralCharacters(alternative: Alternative): number {
  const parts = "template" in alternative ? alternative.template : [];
  return parts.map((part) => (typeof part === "string" ? part.replace(/\s/g, "") : "")).join("").length;
}

function hasAnyHint(list: readonly number[][]): boolean {
  for (let index = 0; index < list.length; index += 1) {
    if (lineGrams.hasAll(list[index] as number[])) return true;
  }
  return false;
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
