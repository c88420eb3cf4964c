import type { Span } from "@pith/core";
import { countLines, wholeCharacters } from "../text.js";
import type { TokenCounter } from "./counter.js";

const PREFIX_SHARE = 0.75;
/** No text averages more characters per token than this. So a longer text is known not to fit, without counting it. */
const MAX_CHARS_PER_TOKEN = 16;

/**
 * Cuts the middle out of a text so that it fits in `tokens`. `stub` writes the mark for the cut lines, which
 * count from 1.
 */
export function clip(
  text: string,
  tokens: number,
  counter: TokenCounter,
  stub: (gap: Span) => string,
): string {
  const sample = text.slice(0, Math.max(1, tokens) * MAX_CHARS_PER_TOKEN);
  const sampleTokens = counter.text(sample);
  if (sample.length === text.length && sampleTokens <= tokens) return text;

  const lines = countLines(text);
  const bare = stub({ from: 1, to: lines });
  const room = tokens - counter.text(bare);
  let chars = Math.min(text.length - 1, (room * sample.length) / Math.max(1, sampleTokens));
  while (chars >= 1) {
    const prefix = prefixOf(text, Math.floor(chars * PREFIX_SHARE));
    const suffix = suffixOf(text, Math.floor(chars - prefix.length));
    const from = countLines(prefix) + (text[prefix.length] === "\n" ? 1 : 0);
    const to = lines - countLines(suffix) + (text.at(-suffix.length - 1) === "\n" ? 0 : 1);
    const clipped = [prefix, stub({ from: Math.min(from, to), to }), suffix].filter(Boolean).join("\n");
    const size = counter.text(clipped);
    if (size <= tokens) return clipped;
    chars *= (0.95 * tokens) / size;
  }
  return counter.text(bare) < sampleTokens || sample.length < text.length ? bare : text;
}

/** Cuts fall between lines, or else between words, unless that would give up more than half. */
const BREAKS = ["\n", " "];

function prefixOf(text: string, chars: number): string {
  const end = BREAKS.map((mark) => text.lastIndexOf(mark, chars)).find((at) => at > chars / 2);
  return wholeCharacters(text.slice(0, end ?? chars));
}

function suffixOf(text: string, chars: number): string {
  const earliest = text.length - chars;
  const starts = BREAKS.map((mark) => text.indexOf(mark, earliest - 1) + 1);
  return wholeCharacters(text.slice(starts.find((at) => at > 0 && at - earliest < chars / 2) ?? earliest));
}

/** The largest cap on each size that keeps their sum within `total`. Infinite when they all fit. */
export function fairCap(sizes: readonly number[], total: number): number {
  let left = total;
  for (const [position, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - position));
    if (size > share) return Math.max(0, share);
    left -= size;
  }
  return Number.POSITIVE_INFINITY;
}
