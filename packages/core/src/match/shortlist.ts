import type { Matcher } from "../pack.js";
import { admitsInitial } from "./needles.js";

interface WithMatcher {
  readonly match: Matcher;
}

const shortlists = new WeakMap<readonly WithMatcher[], (readonly WithMatcher[])[]>();

/** The rules, in order, that could match a line with this first character. */
export function shortlist<Rule extends WithMatcher>(rules: readonly Rule[], text: string): readonly Rule[] {
  const code = text.charCodeAt(0);
  if (!(code < 128)) return rules;
  let byInitial = shortlists.get(rules);
  if (!byInitial) {
    byInitial = [];
    shortlists.set(rules, byInitial);
  }
  byInitial[code] ??= rules.filter(({ match }) => match.some((one) => admitsInitial(one, text.charAt(0))));
  return byInitial[code] as readonly Rule[];
}
