// Escapes a user's text for a `.pat` file, so that it is never read as syntax.

import { compilePack } from "@pith/compiler";
import type { Pack } from "@pith/core";

/** For the inside of a template or a summary. */
export function escapeText(text: string): string {
  return text.replace(/[\\"{}]/g, "\\$&");
}

export function escapeSummaryText(text: string): string {
  return escapeText(text).replace(/[[\]]/g, "\\$&");
}

/** The words of a `command`. */
export function writeWords(words: readonly string[]): string {
  return words.map((word) => (/^[\w*.:@=+/-]+$/.test(word) ? word : `"${escapeText(word)}"`)).join(" ");
}

export function statement(keyword: string, rest: string): string {
  return `${keyword.padEnd(8)} ${rest}`;
}

export function comment(text: string): string {
  return `# ${text.replace(/\s+/g, " ")}`;
}

/** Each paragraph is a list of lines. Empty ones are left out. */
export function writePattern(name: string, paragraphs: readonly (readonly string[])[]): string {
  const indented = paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map((line) => `  ${line}\n`).join(""));
  return `pattern ${name} {\n${indented.join("\n")}}\n`;
}

export function compileSource(name: string, text: string): Pack {
  return compilePack(name, [{ file: `${name}.pat`, text }]);
}
