import type { Matcher } from "../pack.js";
import { type PreparedAlternative, prepare } from "./alternative.js";
import { lineGrams } from "./grams.js";

/** One alternative of a rule. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly alternative: PreparedAlternative;
  /** Its position among the alternatives of all the rules. */
  readonly order: number;
}

interface WithMatcher {
  readonly match: Matcher;
}

/** Finds the few of many rules that could match a line. */
export class Sieve<Rule extends WithMatcher> {
  readonly #byKey: (Candidate<Rule>[] | undefined)[] = [];
  /** These are tried on every line. */
  readonly #keyless: readonly Candidate<Rule>[];

  constructor(rules: readonly Rule[]) {
    const candidates: Candidate<Rule>[] = [];
    for (const rule of rules) {
      for (const alternative of prepare(rule.match))
        candidates.push({ rule, alternative, order: candidates.length });
    }
    this.#keyless = candidates.filter(({ alternative }) => !alternative.keys);
    for (const candidate of candidates) {
      for (const gram of candidate.alternative.keys ?? []) {
        const key = lineGrams.addKey(gram);
        // With holes, V8 would make the array a slow dictionary.
        while (this.#byKey.length <= key) this.#byKey.push(undefined);
        this.#byKey[key] ??= [];
        this.#byKey[key].push(candidate);
      }
    }
  }

  /** In the order of the rules. */
  candidatesFor(text: string): readonly Candidate<Rule>[] {
    lineGrams.scan(text);
    const { keys, keyCount } = lineGrams;
    const byKey = this.#byKey;
    let found = this.#keyless;
    for (let position = 0; position < keyCount; position += 1) {
      const key = keys[position] as number;
      const filed = key < byKey.length ? byKey[key] : undefined;
      for (let index = 0; filed && index < filed.length; index += 1) {
        const candidate = filed[index] as Candidate<Rule>;
        if (candidate.alternative.hasOtherHints() && !found.includes(candidate))
          found = inserted(found, candidate);
      }
    }
    return found;
  }
}

function inserted<Rule>(sorted: readonly Candidate<Rule>[], candidate: Candidate<Rule>): Candidate<Rule>[] {
  return sorted.toSpliced(sorted.findLastIndex(({ order }) => order < candidate.order) + 1, 0, candidate);
}

const cache = new WeakMap<readonly WithMatcher[], Sieve<WithMatcher>>();

/** The alternatives of these rules that could match the line, in their order. */
export function candidatesFor<Rule extends WithMatcher>(
  rules: readonly Rule[],
  text: string,
): readonly Candidate<Rule>[] {
  let sieve = cache.get(rules);
  if (!sieve) {
    sieve = new Sieve(rules);
    cache.set(rules, sieve);
  }
  return sieve.candidatesFor(text) as readonly Candidate<Rule>[];
}
