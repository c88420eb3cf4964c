import { PatError } from "./diagnostic.js";
import { parse as runParser } from "./generated/parser.js";
import type { Definition, Source } from "./syntax.js";
import { diagnoseSyntax, type ParserError } from "./syntax-error.js";

const MAX_SOURCE_SIZE = 1024 * 1024;

function isParserError(error: unknown): error is ParserError {
  return error instanceof Error && "location" in error;
}

/** Removes a BOM and converts line endings to LF. Offsets in the syntax tree refer to the result. */
export function normalise(text: string): string {
  return text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
}

/** Parses one file. `onLiteral` is told the offsets of each string, regex and word of a command. */
export function parse(
  { file, text }: Source,
  onLiteral?: (range: { readonly start: number; readonly end: number }) => void,
): readonly Definition[] {
  if (text.length > MAX_SOURCE_SIZE) throw new PatError(`${file}: a .pat file may hold at most 1 MiB`);
  if (text.includes("\0")) throw new PatError(`${file}: this is not UTF-8 text; save it as UTF-8`);
  const source = { file, text: normalise(text) };
  try {
    return runParser(source.text, { grammarSource: source, onLiteral }) as Definition[];
  } catch (error) {
    if (error instanceof RangeError) throw new PatError(`${file}: brackets are nested too deeply`);
    if (!isParserError(error)) throw error;
    throw new PatError([diagnoseSyntax(error)]);
  }
}
