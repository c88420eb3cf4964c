import { LISTS } from "../lists.js";
import { builtInMatcher } from "../match/matcher.js";
import { Sieve } from "../match/sieve.js";

/** The lists of `patterns/lists/words.pat`. */
const KINDS = ["trouble", "failure", "doubt", "pass"] as const;
type Kind = (typeof KINDS)[number];

const WORDS = new Sieve(KINDS.map((kind) => ({ kind, match: LISTS[kind] })));

/** The lists that have a word of the text. */
function kindsIn(text: string): Kind[] {
  const kinds: Kind[] = [];
  for (const { rule, alternative } of WORDS.candidatesFor(text)) {
    if (!kinds.includes(rule.kind) && builtInMatcher.run(alternative, text)) kinds.push(rule.kind);
  }
  return kinds;
}

export function says(kind: Kind, text: string): boolean {
  return builtInMatcher.match(LISTS[kind], text) !== undefined;
}

/** Only this many characters of a line are searched when it is scored. */
export const SCORED_WIDTH = 500;

/** `failure` is a word of trouble together with a verdict, such as FAILED. */
export type Tone = "failure" | "trouble" | "doubt" | "plain";

export function toneOf(line: string): Tone {
  const kinds = kindsIn(line.slice(0, SCORED_WIDTH));
  if (kinds.includes("trouble")) return kinds.includes("failure") ? "failure" : "trouble";
  return kinds.includes("doubt") ? "doubt" : "plain";
}

export function isTrouble(tone: Tone): boolean {
  return tone === "trouble" || tone === "failure";
}
