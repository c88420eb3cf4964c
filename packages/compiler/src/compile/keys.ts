// The engine files a rule under the first list of its hints, so that list is made of the shortest and rarest pieces.
import type { Hints } from "../generated/pack.js";

export const EDGE = "\n";

/** Roughly, by how often they stand in the output of programs. Any other character is rarer than all of these. */
const COMMONEST_FIRST = " 0et./asrion:l-cpdum_hg,bf()v=ykw[]'\"x";
/** Three characters in a row, one at an edge of the line, or one beyond ASCII. */
const KEY = /(?=([\x80-\uffff]|\n[^\n]|[^\n]\n|[^\n]{3}))/g;

/** The pieces of a hint that the engine can look for in one step. */
export function keysIn(hint: string): string[] {
  return Array.from(hint.matchAll(KEY), ([, key]) => key as string);
}

/** Only for comparing keys. */
function frequencyOf(key: string): number {
  const shareOf = (character: string): number => {
    if (character > "\x7f") return 1 / COMMONEST_FIRST.length ** 3;
    const rank = COMMONEST_FIRST.indexOf(character);
    return 1 / (rank === -1 ? COMMONEST_FIRST.length : rank + 1);
  };
  return key.split("").reduce((product, character) => product * shareOf(character), 1);
}

function keysFor(list: readonly string[]): string[] {
  const keys: string[] = [];
  for (const hint of list) {
    if (keys.some((key) => hint.includes(key))) continue;
    keys.push(keysIn(hint).reduce((best, key) => (frequencyOf(key) < frequencyOf(best) ? key : best)));
  }
  return keys;
}

/** Keys of which a line has at least one if it has these hints. */
export function rarestKeys(lists: Hints): string[] {
  const total = (keys: readonly string[]): number => keys.reduce((sum, key) => sum + frequencyOf(key), 0);
  return lists.map(keysFor).reduce((best, keys) => (total(keys) < total(best) ? keys : best));
}
