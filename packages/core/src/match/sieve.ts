import type { Matcher } from "../pack.js";
import { type PreparedAlternative, prepare } from "./alternative.js";
import { lineGrams } from "./grams.js";
import type { HintKey } from "./hints.js";

/** One alternative of a rule. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly alternative: PreparedAlternative;
  /** Its position among the alternatives of all the rules. */
  readonly order: number;
}

interface Filed<Rule> {
  readonly key: HintKey;
  readonly candidate: Candidate<Rule>;
}

interface WithMatcher {
  readonly match: Matcher;
}

/** Finds the few of many rules that could match a line. */
export class Sieve<Rule extends WithMatcher> {
  readonly #byKey: (Filed<Rule>[] | undefined)[] = [];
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
      for (const key of candidate.alternative.keys ?? []) {
        const number = lineGrams.addKey(key.gram);
        // With holes, V8 would make the array a slow dictionary.
        while (this.#byKey.length <= number) this.#byKey.push(undefined);
        this.#byKey[number] ??= [];
        this.#byKey[number].push({ key, candidate });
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
      const number = keys[position] as number;
      const filed = number < byKey.length ? byKey[number] : undefined;
      for (let index = 0; filed && index < filed.length; index += 1) {
        const { key, candidate } = filed[index] as Filed<Rule>;
        if (key.hasHints() && !found.includes(candidate)) found = inserted(found, candidate);
      }
    }
    return found;
  }
}

function inserted<Rule>(sorted: readonly Candidate<Rule>[], candidate: Candidate<Rule>): Candidate<Rule>[] {
  const longer = sorted.slice();
  let index = longer.length;
  for (; index > 0 && (sorted[index - 1] as Candidate<Rule>).order > candidate.order; index -= 1)
    longer[index] = sorted[index - 1] as Candidate<Rule>;
  longer[index] = candidate;
  return longer;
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
