// Splits a file into tokens for the formatter. Unlike the syntax tree, the tokens include comments.
import { diagnoseUnknown, PatError } from "./diagnostic.js";
import { KEYWORDS } from "./keywords.js";
import { normalise, parse } from "./parse.js";
import type { Source, Statement } from "./syntax.js";

export interface Token {
  readonly kind: "keyword" | "literal" | "comment" | "other";
  readonly text: string;
  readonly line: number;
  /** How many spaces and tabs stand before it. */
  readonly gap: number;
}

/** `find last` counts as one keyword. */
const TOKEN = /#[^\n]*|(?:find|frame)[ \t]+last\b|[A-Za-z_][\w-]*|\d+|[=!<>]=|[^ \t\n]/y;

function startsOf(statements: readonly Statement[]): number[] {
  return statements.flatMap((statement) => {
    if (statement.type === "unknown")
      throw new PatError([diagnoseUnknown(statement.name, "statement", KEYWORDS)]);
    const inner = statement.type === "rule" ? startsOf(statement.block ?? []) : [];
    return [statement.at.start.offset, ...inner];
  });
}

/** Only the parser can tell where a string, a regex or a command's word ends, so it reports those. */
export function tokenize(source: Source): Token[] {
  const literalEnds = new Map<number, number>();
  const definitions = parse(source, ({ start, end }) => literalEnds.set(start, end));
  const keywordStarts = new Set(
    definitions.flatMap(({ at, statements }) => [at.start.offset, ...startsOf(statements)]),
  );
  const text = normalise(source.text);
  const kindAt = (offset: number): Token["kind"] => {
    if (keywordStarts.has(offset)) return "keyword";
    if (literalEnds.has(offset)) return "literal";
    return text[offset] === "#" ? "comment" : "other";
  };

  const tokens: Token[] = [];
  let [offset, line, gap] = [0, 1, 0];
  while (offset < text.length) {
    TOKEN.lastIndex = offset;
    const end = literalEnds.get(offset) ?? offset + (TOKEN.exec(text)?.[0].length ?? 0);
    if (end === offset) {
      if (text[offset] === "\n") line += 1;
      gap += 1;
      offset += 1;
      continue;
    }
    const kind = kindAt(offset);
    const written = text.slice(offset, end);
    tokens.push({ kind, text: kind === "keyword" ? written.replace(/\s+/, " ") : written, line, gap });
    [offset, gap] = [end, 0];
  }
  return tokens;
}
