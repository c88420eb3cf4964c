import { TimeLimitError, withinTimeLimit } from "../time-limit.js";

const SLOW_MATCH_MS = 1;
const REGEX_BUDGET_MS = 300;

interface Match {
  readonly regex: RegExp;
  readonly text: string;
}

/** The match in progress. If reading is interrupted, this tells which regex was running. */
let unfinished: Match | undefined;
/** For a regex that had to be interrupted, the line that did it. */
const stalledOn = new WeakMap<RegExp, string>();

/** Times a match with `Date.now`, since loading `performance` takes milliseconds. */
function timeOf({ regex, text }: Match): number {
  const start = Date.now();
  regex.test(text);
  return Date.now() - start;
}

/** Runs the regexes of one pattern, and throws once they have used up their time. */
export class RegexTimer {
  #slowTime = 0;

  exec(regex: RegExp, text: string): RegExpExecArray | null {
    if (stalledOn.get(regex) === text) throw new Error(`${regex} is too slow`);
    unfinished = { regex, text };
    const start = Date.now();
    const found = regex.exec(text);
    const elapsed = Date.now() - start;
    // A busy machine makes any match look slow once. Only one that is slow twice counts.
    if (elapsed > SLOW_MATCH_MS) this.#slowTime += Math.min(elapsed, timeOf(unfinished));
    unfinished = undefined;
    if (this.#slowTime > REGEX_BUDGET_MS) throw new Error(`${regex} is too slow`);
    return found;
  }
}

/**
 * Call after reading was interrupted. If a regex was at fault, this returns true, and the next attempt disables
 * its pattern at that line without trying it.
 */
export function recordStalledRegex(): boolean {
  const match = unfinished;
  unfinished = undefined;
  if (!match) return false;
  try {
    withinTimeLimit(REGEX_BUDGET_MS, () => match.regex.test(match.text));
    return false;
  } catch (error) {
    if (!(error instanceof TimeLimitError)) throw error;
    stalledOn.set(match.regex, match.text);
    return true;
  }
}
