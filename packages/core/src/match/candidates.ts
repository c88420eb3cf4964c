import type { Matcher } from "../pack.js";
import { canStartWith } from "./literals.js";
import { type PreparedAlternative, prepare } from "./matcher.js";

interface WithMatcher {
  readonly match: Matcher;
}

/** One alternative of a rule. */
export interface Candidate<Rule> {
  readonly rule: Rule;
  readonly prepared: PreparedAlternative;
  /** Nearly all lines lack it, so it is looked for first. */
  readonly longestLiteral: string;
}

/** For each list of rules, by the code of a line's first character. */
const cache = new WeakMap<readonly WithMatcher[], (readonly Candidate<WithMatcher>[])[]>();
/** Lines that start beyond ASCII share one list, which has every alternative. */
const ANY_OTHER = 128;

/** With no `initial`, every alternative is a candidate. */
function candidatesOf<Rule extends WithMatcher>(
  rules: readonly Rule[],
  initial: string | undefined,
): Candidate<Rule>[] {
  const candidates: Candidate<Rule>[] = [];
  for (const rule of rules) {
    for (const [index, alternative] of rule.match.entries()) {
      if (initial !== undefined && !canStartWith(alternative, initial)) continue;
      const prepared = prepare(rule.match)[index] as PreparedAlternative;
      candidates.push({ rule, prepared, longestLiteral: prepared.literals[0] ?? "" });
    }
  }
  return candidates;
}

/** The alternatives, in order, that could match a line with this first character. */
export function candidatesFor<Rule extends WithMatcher>(
  rules: readonly Rule[],
  text: string,
): readonly Candidate<Rule>[] {
  const code = text !== "" && text.charCodeAt(0) < ANY_OTHER ? text.charCodeAt(0) : ANY_OTHER;
  let byInitial = cache.get(rules);
  if (!byInitial) {
    byInitial = [];
    cache.set(rules, byInitial);
  }
  byInitial[code] ??= candidatesOf(rules, code === ANY_OTHER ? undefined : text.charAt(0));
  return byInitial[code] as readonly Candidate<Rule>[];
}
