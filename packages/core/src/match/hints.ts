import type { Hints } from "../pack.js";
import { gramsOf, lineGrams } from "./grams.js";

/** Some hints, each as its grams. A line has the list if it has all the grams of one hint. */
type GramList = readonly (readonly number[])[];

function isInLine(list: GramList): boolean {
  for (let index = 0; index < list.length; index += 1) {
    if (lineGrams.hasAll(list[index] as number[])) return true;
  }
  return false;
}

/** One of an alternative's keys, and the other hints that a line with this key must have to match. */
export class HintKey {
  readonly gram: number;
  readonly #text: string;
  readonly #hints: Hints;
  #lists: GramList[] | undefined;

  constructor(text: string, gram: number, hints: Hints) {
    this.gram = gram;
    this.#text = text;
    this.#hints = hints;
  }

  /** Whether the line that was scanned last may have the other hints. */
  hasHints(): boolean {
    this.#lists ??= this.#hints.slice(1).map((list) => this.#narrow(list).map(gramsOf));
    for (let index = 0; index < this.#lists.length; index += 1) {
      if (!isInLine(this.#lists[index] as GramList)) return false;
    }
    return true;
  }

  /** If each hint of a list holds a key, those without this key can be left to their own. */
  #narrow(list: readonly string[]): readonly string[] {
    const keys = this.#hints[0] ?? [];
    let isKeyed = keyedLists.get(list);
    isKeyed ??= list.every((hint) => keys.some((key) => hint.includes(key)));
    keyedLists.set(list, isKeyed);
    return isKeyed ? list.filter((hint) => hint.includes(this.#text)) : list;
  }
}

const keyedLists = new WeakMap<readonly string[], boolean>();

/** Every line that has these hints has one of the keys. Absent if the hints give none. */
export function keysOf(hints: Hints | undefined): HintKey[] | undefined {
  const keys = hints?.[0]?.map((text) => {
    const [gram] = gramsOf(text);
    return gram === undefined ? undefined : new HintKey(text, gram, hints);
  });
  return keys?.every((key) => key !== undefined) ? keys : undefined;
}
