import type { Matcher } from "../pack.js";
import { type PreparedAlternative, prepare } from "./alternative.js";
import { lineGrams } from "./grams.js";

/** One alternative of a rule. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly alternative: PreparedAlternative;
}

const NONE: readonly never[] = [];

interface WithMatcher {
  readonly match: Matcher;
}

/** Finds the few of many rules that could match a line. */
export class Sieve<Rule extends WithMatcher> {
  readonly #candidates: Candidate<Rule>[] = [];
  /** The indexes of the candidates that are filed under each key, and of those that have none. */
  readonly #byKey: (number[] | undefined)[];
  readonly #keyless: number[] = [];

  constructor(rules: readonly Rule[]) {
    for (const rule of rules) {
      for (const alternative of prepare(rule.match)) this.#candidates.push({ rule, alternative });
    }
    this.#byKey = new Array(lineGrams.lastKey + 1).fill(undefined);
    this.#candidates.forEach(({ alternative: { keys } }, index) => {
      if (!keys) this.#keyless.push(index);
      for (const key of keys ?? []) this.#byKey[key] = [...(this.#byKey[key] ?? []), index];
    });
  }

  /** In the order of the rules. */
  candidatesFor(text: string): readonly Candidate<Rule>[] {
    lineGrams.scan(text);
    const { keys, keyCount } = lineGrams;
    const byKey = this.#byKey;
    let found = this.#keyless;
    for (let position = 0; position < keyCount; position += 1) {
      const key = keys[position] as number;
      const indexes = key < byKey.length ? byKey[key] : undefined;
      if (indexes) found = this.#withPossible(found, indexes);
    }
    return found.length === 0 ? NONE : found.map((index) => this.#candidates[index] as Candidate<Rule>);
  }

  /** `found` is sorted, and is left as it is. */
  #withPossible(found: number[], indexes: readonly number[]): number[] {
    let extended = found;
    for (let position = 0; position < indexes.length; position += 1) {
      const index = indexes[position] as number;
      if (!this.#candidates[index]?.alternative.isPossible() || extended.includes(index)) continue;
      extended = extended.toSpliced(extended.findLastIndex((other) => other < index) + 1, 0, index);
    }
    return extended;
  }
}

const cache = new WeakMap<readonly WithMatcher[], Sieve<WithMatcher>>();

/** The alternatives of these rules that could match the line, in their order. */
export function candidatesFor<Rule extends WithMatcher>(rules: readonly Rule[], text: string): readonly Candidate<Rule>[] {
  let sieve = cache.get(rules);
  if (!sieve) {
    sieve = new Sieve(rules);
    cache.set(rules, sieve);
  }
  return sieve.candidatesFor(text) as readonly Candidate<Rule>[];
}

const ofMatchers = new WeakMap<Matcher, Sieve<WithMatcher>>();

/** The same for one matcher. */
export function alternativesFor(match: Matcher, text: string): readonly Candidate<WithMatcher>[] {
  let sieve = ofMatchers.get(match);
  if (!sieve) {
    sieve = new Sieve([{ match }]);
    ofMatchers.set(match, sieve);
  }
  return sieve.candidatesFor(text);
}
