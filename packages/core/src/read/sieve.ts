import { type Candidate, shortlist } from "../match/shortlist.js";
import type { Matcher } from "../pack.js";
import type { Reading } from "./reading.js";

/** A matcher of some pattern's that is tried on each line. */
export interface Contender {
  readonly reading: Reading;
  readonly match: Matcher;
}

/**
 * Whether any of the contenders matches the line. It opens no block, so it is quicker than reading the line.
 * Absent when one threw: it throws again when the line is read, and its pattern is then given up on.
 */
export function anyMatches(contenders: readonly Contender[], text: string): boolean | undefined {
  try {
    const candidates = shortlist(contenders, text);
    for (let index = 0; index < candidates.length; index += 1) {
      const { rule, prepared, clue } = candidates[index] as Candidate<Contender>;
      if (!text.includes(clue) || rule.reading.fault !== undefined) continue;
      if (rule.reading.matcher.matchOne(prepared, text)) return true;
    }
    return false;
  } catch {
    return undefined;
  }
}
