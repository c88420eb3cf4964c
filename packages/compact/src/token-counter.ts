import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { type Entry, textOf } from "./formats/format.js";

export type CountTokens = (text: string) => number;

/** How a provider's count relates to the counter's. */
export interface Scale {
  readonly factor: number;
  readonly perCall: number;
}

export const UNSCALED: Scale = { factor: 1, perCall: 0 };

/** The role and separators around a message or a tool result. */
export const MESSAGE_OVERHEAD_TOKENS = 4;

/** Text that looks like a special token is only text here. */
const AS_PLAIN_TEXT = { disallowedSpecial: new Set<string>() };

export function countO200k(text: string): number {
  return countTokens(text, AS_PLAIN_TEXT);
}

/** Measures text and messages in the units of the budget. */
export class TokenCounter {
  readonly #sizes = new WeakMap<object, number>();

  constructor(
    private readonly count: CountTokens = countO200k,
    private readonly scale: Scale = UNSCALED,
  ) {}

  text(text: string): number {
    return text === "" ? 0 : Math.ceil(this.count(text) * this.scale.factor);
  }

  entry(entry: Entry | undefined): number {
    if (!entry) return 0;
    const size = this.#sizes.get(entry.message) ?? this.#measure(entry);
    this.#sizes.set(entry.message, size);
    return size;
  }

  entries(entries: readonly (Entry | undefined)[]): number {
    return entries.reduce((sum, entry) => sum + this.entry(entry), 0);
  }

  #measure(entry: Entry): number {
    const text = textOf(entry);
    let sections = text === "" ? 0 : 1;
    let size = this.text(text);
    for (const part of entry.parts) {
      size += part.extraTokens ?? 0;
      if (part.kind !== "text") size += this.text(part.text);
      if (part.kind === "call") size += this.text(part.name) + this.scale.perCall;
      if (part.kind === "result") sections++;
    }
    return size + Math.ceil(MESSAGE_OVERHEAD_TOKENS * Math.max(1, sections) * this.scale.factor);
  }
}
