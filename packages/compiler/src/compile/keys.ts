// Picks a rule's keys: the first list of its hints, by which the engine indexes it. Rarer keys mean fewer rules to try.
import type { Hints } from "../generated/pack.js";

export const EDGE = "\n";

/** Characters, roughly in order of frequency in program output. Any other character counts as the rarest. */
const COMMONEST_FIRST = " 0et./asrion:l-cpdum_hg,bf()v=ykw[]'\"x";
/** Pieces of everyday words, which are far commoner than their letters suggest. */
const COMMON_PIECES = new Set(
  "ing ion tio ent ack age com con pro tes est run ile sta ter ver the".split(" "),
);
const COMMON_PIECE_FACTOR = 100;
/** A key is three characters in a row, one character next to a line's start or end, or one non-ASCII character. */
const KEY = /(?=([\x80-\uffff]|\n[^\n]|[^\n]\n|[^\n]{3}))/g;

/** The pieces of a hint that the engine can look for in one step. */
export function keysIn(hint: string): string[] {
  return Array.from(hint.matchAll(KEY), ([, key]) => key as string);
}

/** A rough estimate of how common a key is, good only for comparing keys. */
function frequencyOf(key: string): number {
  const shareOf = (character: string): number => {
    if (character > "\x7f") return 1 / COMMONEST_FIRST.length ** 3;
    const rank = COMMONEST_FIRST.indexOf(character);
    return 1 / (rank === -1 ? COMMONEST_FIRST.length : rank + 1);
  };
  const factor = COMMON_PIECES.has(key) ? COMMON_PIECE_FACTOR : 1;
  return key.split("").reduce((product, character) => product * shareOf(character), factor);
}

function keysFor(list: readonly string[]): string[] {
  const keys: string[] = [];
  for (const hint of list) {
    if (keys.some((key) => hint.includes(key))) continue;
    keys.push(keysIn(hint).reduce((best, key) => (frequencyOf(key) < frequencyOf(best) ? key : best)));
  }
  return keys;
}

/** Picks the list with the rarest keys, and returns those keys. Every matching line has at least one of them. */
export function rarestKeys(lists: Hints): string[] {
  const total = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + frequencyOf(key), 0);
  return lists.map(keysFor).reduce((best, keys) => (total(keys) < total(best) ? keys : best));
}
