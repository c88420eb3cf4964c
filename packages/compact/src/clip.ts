import type { Span } from "@pith/core";
import { countLines } from "./archive.js";
import type { Meter } from "./meter.js";
import { wholeCharacters } from "./text.js";

const HEAD_SHARE = 0.75;
/** No text averages more characters to a token, so a longer one need not be counted to be refused. */
const MOST_CHARS_PER_TOKEN = 16;

/** Keeps the opening and the end of a text within `tokens`. `stub` gets the lines between them, from 1. */
export function clip(text: string, tokens: number, meter: Meter, stub: (gap: Span) => string): string {
  const sample = text.slice(0, Math.max(1, tokens) * MOST_CHARS_PER_TOKEN);
  const sampleTokens = meter.text(sample);
  if (sample.length === text.length && sampleTokens <= tokens) return text;

  const lines = countLines(text);
  const bare = stub({ from: 1, to: lines });
  const room = tokens - meter.text(bare);
  let chars = Math.min(text.length - 1, (room * sample.length) / Math.max(1, sampleTokens));
  while (chars >= 1) {
    const head = opening(text, Math.floor(chars * HEAD_SHARE));
    const tail = ending(text, Math.floor(chars - head.length));
    const from = countLines(head) + (text[head.length] === "\n" ? 1 : 0);
    const to = lines - countLines(tail) + (text.at(-tail.length - 1) === "\n" ? 0 : 1);
    const clipped = [head, stub({ from: Math.min(from, to), to }), tail].filter(Boolean).join("\n");
    const size = meter.text(clipped);
    if (size <= tokens) return clipped;
    chars *= (0.95 * tokens) / size;
  }
  return meter.text(bare) < sampleTokens || sample.length < text.length ? bare : text;
}

/** Cuts fall between lines, or else between words, unless that would give up more than half. */
const BREAKS = ["\n", " "];

function opening(text: string, chars: number): string {
  const end = BREAKS.map((mark) => text.lastIndexOf(mark, chars)).find((at) => at > chars / 2);
  return wholeCharacters(text.slice(0, end ?? chars));
}

function ending(text: string, chars: number): string {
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
