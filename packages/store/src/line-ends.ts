// Where lines end in stored bytes. In UTF-16 a line feed takes two bytes, and the byte 10 is also half of other characters.
import type { Encoding } from "@pith/core/internal";
import { NEWLINE } from "./bytes.js";

/** The position after the line feed whose byte 10 is at `at`, or 0 if that byte is no line feed. */
function endOfLineFeed(bytes: Buffer, at: number, encoding: Encoding): number {
  if (encoding === "utf-8") return at + 1;
  const start = encoding === "utf-16le" ? at : at - 1;
  const otherHalf = encoding === "utf-16le" ? at + 1 : start;
  return start % 2 === 0 && bytes[otherHalf] === 0 ? start + 2 : 0;
}

/** The position after the first line feed at or after `from`, or 0 if there is none. */
export function nextLineEnd(bytes: Buffer, from: number, encoding: Encoding): number {
  for (let at = bytes.indexOf(NEWLINE, from); at !== -1; at = bytes.indexOf(NEWLINE, at + 1)) {
    const end = endOfLineFeed(bytes, at, encoding);
    if (end > 0) return end;
  }
  return 0;
}

/** The position after the last line feed, or 0 if there is none. */
export function lastLineEnd(bytes: Buffer, encoding: Encoding): number {
  for (let at = bytes.lastIndexOf(NEWLINE); at !== -1; at = bytes.subarray(0, at).lastIndexOf(NEWLINE)) {
    const end = endOfLineFeed(bytes, at, encoding);
    if (end > 0) return end;
  }
  return 0;
}

export function countLineEnds(bytes: Buffer, encoding: Encoding): number {
  let count = 0;
  for (let end = nextLineEnd(bytes, 0, encoding); end > 0; end = nextLineEnd(bytes, end, encoding)) count++;
  return count;
}
