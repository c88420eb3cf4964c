// The formatter. It sets the spaces around tokens, and leaves it to the author where a long statement breaks.
import type { Source } from "./syntax.js";
import { type Token, tokenize } from "./tokens.js";

const INDENT = 2;
/** The column of the argument in `  category status`. Any statement may align its argument to this column. */
const HEADING_COLUMN = INDENT + "category ".length;

/** One line of the formatted file. */
interface Row {
  readonly kind: "statement" | "continuation" | "comment" | "close";
  readonly depth: number;
  readonly tokens: Token[];
  readonly isAfterBlank: boolean;
  comment?: string;
}

/** The braces of the blocks that do not end on the line where they start. */
function bracesOfLongBlocks(tokens: readonly Token[]): Set<Token> {
  const braces = new Set<Token>();
  const open: Token[] = [];
  for (const token of tokens) {
    if (token.text === "{") open.push(token);
    const opening = token.text === "}" ? open.pop() : undefined;
    if (opening && opening.line !== token.line) braces.add(opening).add(token);
  }
  return braces;
}

/** Moves a `|` at the end of a line to the start of the next alternative's line. */
function withLeadingBars(tokens: readonly Token[]): Token[] {
  const moved: Token[] = [];
  let bar: Token | undefined;
  for (const token of tokens) {
    if (token.text === "|") {
      bar = token;
      continue;
    }
    if (bar && token.kind !== "comment") {
      moved.push({ ...bar, line: token.line });
      bar = undefined;
    }
    moved.push(token);
  }
  return moved;
}

function toRows(tokens: readonly Token[]): Row[] {
  const longBraces = bracesOfLongBlocks(tokens);
  const rows: Row[] = [];
  let depth = 0;
  let shortDepth = 0;
  let lastLine = 0;

  const kindOfNewRow = (token: Token): Row["kind"] | undefined => {
    if (token.text === "}" && longBraces.has(token)) return "close";
    if (token.kind === "keyword" && shortDepth === 0) return "statement";
    if (token.line === lastLine) return undefined;
    return token.kind === "comment" ? "comment" : "continuation";
  };

  for (const [index, token] of tokens.entries()) {
    if (token.text === ";" && (shortDepth === 0 || tokens[index + 1]?.text === "}")) continue;
    const kind = kindOfNewRow(token);
    if (kind === "close") depth -= 1;
    if (kind) rows.push({ kind, depth, tokens: [], isAfterBlank: token.line > lastLine + 1 });
    const row = rows.at(-1) as Row;
    if (token.kind === "comment") row.comment = token.text.trimEnd();
    else row.tokens.push(token);
    if (longBraces.has(token)) depth += Number(token.text === "{");
    else shortDepth += Number(token.text === "{") - Number(token.text === "}");
    lastLine = token.line;
  }
  return rows;
}

/** For each row, the row itself or, for a comment, the next row of code. */
function subjectsOf(rows: readonly Row[]): (Row | undefined)[] {
  let subject: Row | undefined;
  const backwards = rows.toReversed().map((row) => {
    if (row.kind !== "comment") subject = row;
    return subject;
  });
  return backwards.reverse();
}

/**
 * Whether a blank line goes before this row. One always separates definitions. None goes at the start or end of a
 * block, or inside a statement.
 */
function startsParagraph(row: Row, before: Row | undefined, subject: Row | undefined): boolean {
  if (!before || row.kind === "close" || subject?.kind === "continuation") return false;
  if (before.depth < row.depth) return false;
  return row.isAfterBlank || (before.depth === 0 && before.tokens.at(-1)?.text === "}");
}

/** Groups statements into paragraphs, which blank lines separate. A nested block has paragraphs of its own. */
function paragraphsOf(rows: readonly Row[], startsNew: readonly boolean[]): Row[][] {
  const paragraphs: Row[][] = [];
  let byDepth: Row[][] = [];
  for (const [index, row] of rows.entries()) {
    byDepth = byDepth.slice(0, startsNew[index] ? row.depth : row.depth + 1);
    if (row.kind !== "statement" || row.depth === 0) continue;
    if (!byDepth[row.depth]) {
      byDepth[row.depth] = [];
      paragraphs.push(byDepth[row.depth] as Row[]);
    }
    byDepth[row.depth]?.push(row);
  }
  return paragraphs;
}

/**
 * The width of each keyword plus the spaces after it. A single space is kept, and so is padding that lines up with
 * another statement. Any other padding is changed to line up with the longest keyword.
 */
function keywordWidths(paragraph: readonly Row[]): [Row, number][] {
  const statements = paragraph.map((row) => {
    const [keyword, argument] = row.tokens as [Token, Token];
    const least = keyword.text.length + 1;
    return { row, least, written: keyword.text.length + argument.gap };
  });
  const aligned = statements.reduce((widest, { least }) => Math.max(widest, least), 0);
  const uses = new Map<number, number>();
  for (const { written } of statements) uses.set(written, (uses.get(written) ?? 0) + 1);
  return statements.map(({ row, least, written }) => {
    const isShared = (uses.get(written) ?? 0) > 1 && written <= Math.max(aligned, HEADING_COLUMN - INDENT);
    const linesUp = isShared || row.depth * INDENT + written === HEADING_COLUMN;
    return [row, written === least || linesUp ? written : aligned];
  });
}

function joinTokens(tokens: readonly Token[]): string {
  const isTight = ({ kind, text }: Token, before: Token | undefined): boolean =>
    !before ||
    (kind === "other" && ",;()".includes(text)) ||
    (before.kind === "other" && before.text === "(");
  return tokens.map((token, index) => (isTight(token, tokens[index - 1]) ? "" : " ") + token.text).join("");
}

/** The starting column of each row of code. A `|` row puts its alternative under the first one of the row above. */
function columnsOf(rows: readonly Row[], widths: ReadonlyMap<Row, number>): Map<Row | undefined, number> {
  const columns = new Map<Row | undefined, number>();
  let argumentColumn = 0;
  for (const row of rows.filter(({ kind }) => kind !== "comment")) {
    const first = row.tokens[0]?.text ?? "";
    const column = (row.depth + Number(row.kind === "continuation")) * INDENT;
    columns.set(row, first === "|" ? argumentColumn - "| ".length : column);
    if (first !== "|") argumentColumn = column + (widths.get(row) ?? first.length + 1);
  }
  return columns;
}

function printRow({ tokens, comment }: Row, keywordWidth: number | undefined): string {
  const code = keywordWidth
    ? joinTokens(tokens.slice(0, 1)).padEnd(keywordWidth) + joinTokens(tokens.slice(1))
    : joinTokens(tokens);
  return [code, comment].filter((part) => part).join("  ");
}

/** A file in the usual layout, with its own line endings and BOM. Throws a `PatError` if it does not parse. */
export function format(source: Source): string {
  const rows = toRows(withLeadingBars(tokenize(source)));
  const subjects = subjectsOf(rows);
  const startsNew = rows.map((row, index) => startsParagraph(row, rows[index - 1], subjects[index]));
  const widths = new Map(paragraphsOf(rows, startsNew).flatMap(keywordWidths));
  const columns = columnsOf(rows, widths);

  const lines = rows.flatMap((row, index) => {
    const subject = subjects[index];
    const isAboutSubject = row === subject || subject?.kind === "continuation";
    const column = isAboutSubject ? (columns.get(subject) ?? 0) : row.depth * INDENT;
    const line = " ".repeat(column) + printRow(row, widths.get(row));
    return startsNew[index] ? ["", line] : [line];
  });
  const ending = /\r?\n/.exec(source.text)?.[0] ?? "\n";
  const bom = source.text.startsWith("\ufeff") ? "\ufeff" : "";
  return bom + lines.map((line) => line + ending).join("");
}
