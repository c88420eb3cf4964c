import { type Entry, visibleTexts } from "../formats/format.js";
import type { TokenCounter } from "../token-counter.js";
import type { StageTotals } from "./totals.js";

const texts = new WeakMap<Entry, string>();

export function visibleTextOf(entry: Entry): string {
  const text = texts.get(entry) ?? visibleTexts(entry).join("\n");
  texts.set(entry, text);
  return text;
}

/** The messages that one stage of a replay would send. */
export class Context {
  readonly #counter: TokenCounter;
  readonly totals: StageTotals;
  entries: Entry[] = [];
  tokens = 0;
  /** The tokens at its start that are as the last request had them. */
  #cached = 0;

  constructor(counter: TokenCounter, totals: StageTotals) {
    this.#counter = counter;
    this.totals = totals;
  }

  append(entry: Entry): void {
    this.entries.push(entry);
    this.tokens += this.#counter.entry(entry);
  }

  /** Puts a changed copy of each message in its place. */
  replace(entries: readonly Entry[]): void {
    const firstChanged = entries.findIndex(
      (entry, at) => visibleTextOf(entry) !== visibleTextOf(this.entries[at] ?? entry),
    );
    if (firstChanged >= 0)
      this.#cached = Math.min(this.#cached, this.#counter.entries(entries.slice(0, firstChanged)));
    this.entries = [...entries];
    this.tokens = this.#counter.entries(entries);
  }

  send(): void {
    this.totals.sent += this.tokens;
    this.totals.cached += this.#cached;
    this.#cached = this.tokens;
  }

  holds(text: string): boolean {
    return this.entries.findLast((entry) => visibleTextOf(entry).includes(text)) !== undefined;
  }
}
