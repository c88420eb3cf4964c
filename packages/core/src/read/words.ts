import { LISTS } from "../lists.js";
import { builtInMatcher } from "../match/matcher.js";

export function saysTrouble(text: string): boolean {
  return builtInMatcher.match(LISTS.trouble, text) !== undefined;
}

export function saysFailed(text: string): boolean {
  return builtInMatcher.match(LISTS.failure, text) !== undefined;
}

export function saysDoubt(text: string): boolean {
  return builtInMatcher.match(LISTS.doubt, text) !== undefined;
}

export function saysPassed(text: string): boolean {
  return builtInMatcher.match(LISTS.pass, text) !== undefined;
}

/** Only this many characters of a line are searched when it is scored. */
export const SCORED_WIDTH = 500;

/** `failure` is a word of trouble together with a verdict, such as FAILED. */
export type Tone = "failure" | "trouble" | "doubt" | "plain";

export function toneOf(line: string): Tone {
  const text = line.slice(0, SCORED_WIDTH);
  if (saysTrouble(text)) return saysFailed(text) ? "failure" : "trouble";
  return saysDoubt(text) ? "doubt" : "plain";
}

export function isTrouble(tone: Tone): boolean {
  return tone === "trouble" || tone === "failure";
}
