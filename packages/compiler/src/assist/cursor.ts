// Works out the context of an editor's cursor. A file being edited seldom parses, so this tracks only strings and
// braces.
import { CLAUSES } from "../vocabulary.js";

export interface Cursor {
  /** The first word of the statement that opened the innermost block. Absent at the top of the file. */
  readonly block: string | undefined;
  /** The words and strings of the statement so far. */
  readonly words: readonly string[];
  /** Nothing stands before the cursor on its line, so the statement may go on or a new one may start. */
  readonly startsLine: boolean;
  /** The comment, string or regex that the cursor is in, as far as the cursor. */
  readonly inside: string | undefined;
}

const PIECE =
  /#.*|(["'])(?:\\.|(?!\1).)*(?<quoteEnd>\1)?|(?<=\s)\/(?:\\.|\[(?:\\.|[^\]\n])*\]|[^/\n])*(?<regexEnd>\/i?)?|[{};|,()\n]|[^\s"'{};|,()]+/g;

function continues(piece: string, previous: string | undefined): boolean {
  return piece === "|" || previous === "|" || previous === "," || Object.hasOwn(CLAUSES, piece);
}

export function cursorAfter(text: string): Cursor {
  const blocks: (string | undefined)[] = [];
  let words: string[] = [];
  let startsLine = true;
  let inside: string | undefined;
  for (const { 0: piece, groups } of text.matchAll(PIECE)) {
    const isOpen = /^[#"'/]/.test(piece) && !groups?.quoteEnd && !groups?.regexEnd;
    inside = isOpen ? piece : undefined;
    if (piece.startsWith("#")) continue;
    if (piece === "\n") {
      startsLine = words.at(-1) !== "|" && words.at(-1) !== ",";
      continue;
    }
    if (piece === "{") blocks.push(words[0]);
    if (piece === "}") blocks.pop();
    if (startsLine && !continues(piece, words.at(-1))) words = [];
    if ("{};".includes(piece)) words = [];
    else words.push(piece);
    startsLine = false;
  }
  return { block: blocks.at(-1), words, startsLine, inside };
}
