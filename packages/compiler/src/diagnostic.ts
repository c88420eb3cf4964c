import { closest, distance } from "fastest-levenshtein";
import type { Location, Name } from "./syntax.js";

/** Both count from 1. */
export interface Point {
  readonly line: number;
  readonly column: number;
}

/** An edit within one line that would mend an error. */
export interface Fix extends Point {
  readonly before: string;
  readonly after: string;
}

export interface Diagnostic extends Point {
  readonly file: string;
  readonly end: Point;
  readonly message: string;
  /** The line of source that it is about. */
  readonly excerpt: string;
  readonly suggestion: string;
  readonly fix?: Fix | undefined;
}

const EXCERPT_REACH = 100;

export function diagnose({ source, start, end }: Location, message: string, suggestion: string): Diagnostic {
  const { line, column } = start;
  const excerpt = source.text.split("\n")[line - 1] ?? "";
  return {
    file: source.file,
    line,
    column,
    end: { line: end.line, column: end.column },
    message,
    excerpt,
    suggestion,
  };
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

/** Suggests the name that was probably meant, or else lists all that there are. */
export function diagnoseUnknown({ text, at }: Name, what: string, known: readonly string[]): Diagnostic {
  const message = `unknown ${what} \`${text}\``;
  if (known.length === 0) return diagnose(at, message, "none is defined");
  const nearest = closest(text.toLowerCase(), known);
  const isNear = distance(text.toLowerCase(), nearest) <= Math.max(2, text.length / 3);
  if (!isNear) return diagnose(at, message, `use one of: ${known.join(", ")}`);

  const diagnostic = diagnose(at, message, `did you mean \`${nearest}\`?`);
  // The error may point at the start of a hole or a regex, so search from there for the name itself.
  const { line, column, excerpt } = diagnostic;
  const offset = excerpt
    .slice(column - 1)
    .search(new RegExp(`(?:^|(?<=[{:<]))${text.replaceAll("$", "\\$")}(?!\\w)`));
  return offset === -1
    ? diagnostic
    : { ...diagnostic, fix: { line, column: column + offset, before: text, after: nearest } };
}
