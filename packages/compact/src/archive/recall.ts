import type { Span } from "@pith/core";
import * as z from "zod/mini";
import { wholeCharacters } from "../text.js";

/** The longest answer. Without a limit, one recall could fill the context again. */
export const PAGE_CHARS = 16_000;
const MAX_MATCHES = 40;
const MATCH_WIDTH = 240;

/** How a model's tool call names a place in the text. */
export const lineNumber = z.int().check(z.minimum(1));
export const columnNumber = z.int().check(z.minimum(0));

/** Lines of a stored text, exactly as they are, with a note on how to go on if they do not fit a page. */
export function readLines(lines: readonly string[], { from, to }: Span, column = 0): string {
  if (from > lines.length || to < from) return `There are ${lines.length} lines, so no lines ${from}-${to}.`;
  const page: string[] = [];
  let room = PAGE_CHARS;
  for (let number = from; number <= Math.min(to, lines.length); number++) {
    const line = (lines[number - 1] ?? "").slice(number === from ? column : 0);
    if (line.length > room && page.length > 0) return `${page.join("\n")}\n[more: from ${number} to ${to}]`;
    if (line.length > room) {
      const piece = wholeCharacters(line.slice(0, room));
      return `${piece}\n[more: from ${number} to ${to}, column ${column + piece.length}]`;
    }
    page.push(line);
    room -= line.length + 1;
  }
  return page.join("\n");
}

interface SearchedText {
  readonly lines: readonly string[];
  /** Printed before each line number, to say which text the line is from. */
  readonly label?: string;
}

/** The newest lines that hold every word, in any letter case, with their numbers. */
export function searchLines(texts: readonly SearchedText[], query: string): string {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  const matches = texts.flatMap(({ lines, label = "" }) =>
    lines.flatMap((line, index) => {
      const lower = line.toLowerCase();
      if (!words.every((word) => lower.includes(word))) return [];
      const start = Math.max(0, lower.indexOf(words[0] ?? "") - MATCH_WIDTH / 3);
      return [`${label}${index + 1}: ${wholeCharacters(line.slice(start, start + MATCH_WIDTH))}`];
    }),
  );
  if (matches.length === 0) return "No line holds all of those words.";
  const earlier = matches.length - MAX_MATCHES;
  return [
    ...(earlier > 0 ? [`[${earlier} earlier matches left out]`] : []),
    ...matches.slice(-MAX_MATCHES),
  ].join("\n");
}
