import { type Entry, textOf } from "../transcript/formats/format.js";

export type CountTokens = (text: string) => number;

/** How a provider's count relates to the counter's. */
export interface Scale {
  readonly factor: number;
  readonly perCall: number;
  /** An image with no stated detail counts at its own size. */
  readonly hasFullSizeImages?: boolean;
}

export const UNSCALED: Scale = { factor: 1, perCall: 0 };

/** The role and separators around a message or a tool result. */
export const MESSAGE_OVERHEAD_TOKENS = 4;

/** Measures text and messages in the units of the budget. */
export class TokenCounter {
  readonly #sizes = new WeakMap<Entry, number>();
  readonly #partSizes = new WeakMap<object, number>();

  constructor(
    private readonly count: CountTokens,
    readonly scale: Scale = UNSCALED,
  ) {}

  /** The same counter, corrected by what a provider reported. */
  scaledBy(factor: number): TokenCounter {
    if (factor === 1) return this;
    const { scale } = this;
    return new TokenCounter(this.count, {
      ...scale,
      factor: scale.factor * factor,
      perCall: Math.ceil(scale.perCall * factor),
    });
  }

  text(text: string): number {
    return text === "" ? 0 : Math.ceil(this.count(text) * this.scale.factor);
  }

  /** The size of a part's text, cached for as long as the part exists. */
  part(part: { readonly text: string }): number {
    const size = this.#partSizes.get(part) ?? this.text(part.text);
    this.#partSizes.set(part, size);
    return size;
  }

  entry(entry: Entry | undefined): number {
    if (!entry || entry.isIgnored) return 0;
    const size = this.#sizes.get(entry) ?? this.#measure(entry);
    this.#sizes.set(entry, size);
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
      if (part.kind === "result" && part.feedsScript) continue;
      size += (this.scale.hasFullSizeImages && part.fullSizeTokens) || (part.extraTokens ?? 0);
      if (part.kind !== "text") size += this.part(part);
      if (part.kind === "call") size += this.text(part.name) + this.scale.perCall;
      if (part.kind === "result") sections++;
    }
    return size + Math.ceil(MESSAGE_OVERHEAD_TOKENS * Math.max(1, sections) * this.scale.factor);
  }
}
