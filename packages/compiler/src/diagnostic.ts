import { closest, distance } from "fastest-levenshtein";
import type { Location } from "./syntax.js";

export interface Diagnostic {
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly message: string;
  /** The line of source that it is about. */
  readonly excerpt: string;
  readonly suggestion: string;
}

const EXCERPT_REACH = 100;

export function diagnose({ source, start }: Location, message: string, suggestion: string): Diagnostic {
  const excerpt = source.text.split("\n")[start.line - 1] ?? "";
  return { file: source.file, line: start.line, column: start.column, message, excerpt, suggestion };
}

export function formatDiagnostic({ file, line, column, message, excerpt, suggestion }: Diagnostic): string {
  const from = Math.max(0, column - EXCERPT_REACH);
  const shown = excerpt.slice(from, column + EXCERPT_REACH).replaceAll("\t", " ");
  const gutter = " ".repeat(String(line).length);
  return [
    `${file}:${line}:${column}: ${message}`,
    `  ${line} | ${shown}`,
    `  ${gutter} | ${" ".repeat(column - 1 - from)}^`,
    `  help: ${suggestion}`,
  ].join("\n");
}

/** What is wrong with a pack or its `.pat` files. The message is ready to print. */
export class PatError extends Error {
  override readonly name = "PatError";
  readonly diagnostics: readonly Diagnostic[];

  constructor(cause: string | readonly Diagnostic[]) {
    super(typeof cause === "string" ? cause : cause.map(formatDiagnostic).join("\n\n"));
    this.diagnostics = typeof cause === "string" ? [] : cause;
  }
}

/** The name that was probably meant, or else all that there are. */
export function suggestName(given: string, known: readonly string[]): string {
  if (known.length === 0) return "none is defined";
  const lowerCase = given.toLowerCase();
  const nearest = closest(lowerCase, known);
  const isNear = distance(lowerCase, nearest) <= Math.max(2, given.length / 3);
  return isNear ? `did you mean \`${nearest}\`?` : `use one of: ${known.join(", ")}`;
}
