import { type Candidate, candidatesFor } from "../match/candidates.js";
import type { Matcher } from "../pack.js";
import type { PatternRun } from "./pattern-run.js";

/** A matcher of some pattern's that is tried on each line. */
export interface PatternMatcher {
  readonly patternRun: PatternRun;
  readonly match: Matcher;
}

/**
 * Whether any of the matchers matches the line. It opens no block, so it is quicker than reading the line.
 * Absent when one threw: it throws again when the line is read, and its pattern is then disabled.
 */
export function anyMatches(matchers: readonly PatternMatcher[], text: string): boolean | undefined {
  try {
    const candidates = candidatesFor(matchers, text);
    for (let index = 0; index < candidates.length; index += 1) {
      const { rule, prepared, longestLiteral } = candidates[index] as Candidate<PatternMatcher>;
      if (!text.includes(longestLiteral) || rule.patternRun.fault !== undefined) continue;
      if (rule.patternRun.matcher.matchOne(prepared, text)) return true;
    }
    return false;
  } catch {
    return undefined;
  }
}
