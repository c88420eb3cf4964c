import { type Diagnostic, diagnose, PatError } from "./diagnostic.js";
import { parse as runParser } from "./generated/parser.js";
import { usageOf } from "./keywords.js";
import type { Definition, Location, Source } from "./syntax.js";

const MAX_SOURCE_SIZE = 1024 * 1024;

interface ParserError extends Error {
  readonly location: Location;
}

function isParserError(error: unknown): error is ParserError {
  return error instanceof Error && "location" in error;
}

function messageOf({ message }: ParserError): string {
  // Where any statement may stand, the parser would list every keyword.
  return message
    .replace(/^Expected "also".* but /, 'Expected a statement or "}" but ')
    .replace(/^E/, "e")
    .replace(/\.$/, "");
}

function diagnoseSyntax(error: ParserError): Diagnostic {
  const { source, start } = error.location;
  const withHelp = (suggestion: string): Diagnostic => diagnose(error.location, messageOf(error), suggestion);
  const line = source.text.split("\n")[start.line - 1] ?? "";
  if (line[start.column - 2] === "{" && /["']/.test(line.slice(0, start.column))) {
    const fix = { line: start.line, column: start.column - 1, before: "{", after: "\\{" };
    return { ...withHelp("a hole looks like {name:type}; write \\{ for a brace"), fix };
  }
  const usage = usageOf(/[a-z]+/.exec(line)?.[0] ?? "");
  if (usage) return withHelp(`for example: ${usage}`);
  return withHelp(
    "a file holds `pattern NAME { … }` and `fragment NAME { … }`, with one statement on each line",
  );
}

/** A BOM and CRLF make no difference. Offsets in the syntax tree count in this text. */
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
