import type { Entry } from "../formats/format.js";
import type { History } from "../history/history.js";
import { type Passage, passagesOf } from "./passages.js";
import { type Footer, NOTHING, rewriteEntry, type Selection } from "./rewrite.js";
import { choose, newestTokens, selectionOf } from "./selection.js";

/** The sizes of blocks are estimates, and a result that is over has to be trimmed and counted again. */
const MARGIN = 0.01;

/** Shrinks what can be had again, and leaves each message in its place. */
export class Thinner {
  readonly #passages = new Map<number, readonly Passage[]>();
  readonly #smallest = new Map<number, Entry>();
  readonly #newestFrom: number;

  constructor(private readonly history: History) {
    this.#newestFrom = history.exchanges.at(-1)?.from ?? 0;
  }

  /** The message with all left out that can be. */
  smallest(position: number): Entry {
    const original = this.history.entries[position] as Entry;
    const entry = this.#smallest.get(position) ?? this.#rewrite(position, NOTHING);
    this.#smallest.set(position, entry);
    return original.isIgnored ? original : entry;
  }

  /** The least that the messages can take. It stops counting once they are over `limit`. */
  smallestTokens(positions: readonly number[], limit = Number.POSITIVE_INFINITY): number {
    let tokens = 0;
    for (const position of positions) {
      if (tokens > limit) break;
      tokens += this.history.counter.entry(this.smallest(position));
    }
    return tokens;
  }

  /** The size of the results that the agent has yet to act on. */
  newestTokens(): number {
    const passages = positionsFrom(this.#newestFrom, this.history.entries.length).flatMap((at) =>
      this.#passagesAt(at),
    );
    return newestTokens(this.history, passages, this.#newestFrom);
  }

  /** The messages within `tokens`, or at their smallest if that is more. */
  thin(positions: readonly number[], tokens: number, footer?: Footer): Entry[] {
    const { counter } = this.history;
    const smallest = positions.map((position) => this.smallest(position));
    const room = tokens - counter.entries(smallest) - counter.text(footer?.text ?? "");
    const passages = positions.flatMap((position) => this.#passagesAt(position));
    const request = { passages, smallest, tokens: room * (1 - MARGIN), newestFrom: this.#newestFrom };
    const choices = room > 0 && passages.length > 0 ? choose(this.history, request) : [];

    const entries = new Map(positions.map((position, at) => [position, smallest[at] as Entry]));
    const footerAt = positions.find((at) => footer && this.history.entries[at]?.parts.includes(footer.part));
    const outdated = new Set([footerAt, ...choices.map(({ passage }) => passage.position)]);
    for (;;) {
      const selection = selectionOf(choices);
      for (const at of outdated) if (at !== undefined) entries.set(at, this.#rewrite(at, selection, footer));
      outdated.clear();
      let excess = counter.entries([...entries.values()]) - tokens;
      if (excess <= 0 || choices.length === 0) return [...entries.values()];
      for (let choice = choices.pop(); choice; choice = excess > 0 ? choices.pop() : undefined) {
        excess -= Math.max(1, choice.tokens);
        outdated.add(choice.passage.position);
      }
    }
  }

  #rewrite(position: number, selection: Selection, footer?: Footer): Entry {
    const original = this.history.entries[position] as Entry;
    return rewriteEntry(this.history, original, this.#passagesAt(position), selection, footer);
  }

  #passagesAt(position: number): readonly Passage[] {
    const passages = this.#passages.get(position) ?? passagesOf(this.history, position);
    this.#passages.set(position, passages);
    return passages;
  }
}

/** The numbers from `from` up to `to`, which is left out. */
export function positionsFrom(from: number, to: number): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}
