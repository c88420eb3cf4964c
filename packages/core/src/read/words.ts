import { LISTS } from "../lists.js";
import { builtInMatcher } from "../match/matcher.js";
import { type Candidate, Sieve } from "../match/sieve.js";

/** The lists of `patterns/lists/words.pat`. */
const KINDS = ["trouble", "failure", "doubt", "pass"] as const;
type Kind = (typeof KINDS)[number];

const WORDS = new Sieve(KINDS.map((kind) => ({ kind, match: LISTS[kind] })));

function isAmong(kind: Kind, text: string, candidates: readonly Candidate<{ kind: Kind }>[]): boolean {
  for (let index = 0; index < candidates.length; index += 1) {
    const { rule, alternative } = candidates[index] as Candidate<{ kind: Kind }>;
    if (rule.kind === kind && builtInMatcher.run(alternative, text)) return true;
  }
  return false;
}

/** Whether the text has a word of this list. */
export function says(kind: Kind, text: string): boolean {
  return isAmong(kind, text, WORDS.candidatesFor(text));
}

/** Only this many characters of a line are searched when it is scored. */
export const SCORED_WIDTH = 500;

/** `failure` is a word of trouble together with a verdict, such as FAILED. */
export type Tone = "failure" | "trouble" | "doubt" | "plain";

export function toneOf(line: string): Tone {
  const text = line.slice(0, SCORED_WIDTH);
  const candidates = WORDS.candidatesFor(text);
  if (isAmong("trouble", text, candidates))
    return isAmong("failure", text, candidates) ? "failure" : "trouble";
  return isAmong("doubt", text, candidates) ? "doubt" : "plain";
}

export function isTrouble(tone: Tone): boolean {
  return tone === "trouble" || tone === "failure";
}
