import { counted } from "../text.js";

const BLOCK_LINES = { min: 4, max: 10 };
const BLOCK_CHARS = 600;
/** A longer line is data or minified code, and is kept or left out in pieces. */
const LINE_CHARS = 400;
/** Leaving out less than this saves nothing, once the gap is marked. */
const MIN_GAP_CHARS = 60;

/** A few neighbouring lines of a text, which stay or go together. */
export interface Block {
  /** With the end of its last line, so that a text is the sum of its blocks. */
  readonly text: string;
  /** Its first and last line in the text, from 0. */
  readonly from: number;
  readonly to: number;
}

/** Blocks end at blank lines where they can. The first `openingLines` are a block of their own. */
export function splitIntoBlocks(text: string, openingLines: number): Block[] {
  const blocks: Block[] = [];
  let start = 0;
  let from = 0;
  let lineEnd = 0;
  for (let at = 0, line = 0; at < text.length; ) {
    if (at >= lineEnd) lineEnd = text.indexOf("\n", at) + 1 || text.length;
    const isLong = lineEnd - at > LINE_CHARS;
    const end = isLong ? pieceEnd(text, at) : lineEnd;
    const isBlank = end - at <= 8 && /^[\s\d→:|]*$/.test(text.slice(at, end));
    const isFull =
      line + 1 - from >= (isBlank ? BLOCK_LINES.min : BLOCK_LINES.max) || end - start >= BLOCK_CHARS;
    const isBreak = line < openingLines ? line + 1 === openingLines : isFull;
    const nextLine = isLong ? line : line + 1;
    if (isLong || isBreak || end === text.length) {
      blocks.push({ text: text.slice(start, end), from, to: line });
      start = end;
      from = nextLine;
    }
    at = end;
    line = nextLine;
  }
  return blocks;
}

function pieceEnd(text: string, start: number): number {
  const piece = text.slice(start, start + LINE_CHARS);
  const space = piece.lastIndexOf(" ");
  if (space > LINE_CHARS / 2) return start + space + 1;
  const splitsCharacter = /[\uD800-\uDBFF]$/.test(piece);
  return start + piece.length - (splitsCharacter ? 1 : 0);
}

export interface Gap {
  /** Such as "40 lines". */
  readonly amount: string;
  readonly from: number;
  readonly to: number;
  readonly isFirst: boolean;
}

/** The kept blocks as they were, with a line from `mark` for each gap between them. */
export function joinBlocks(
  blocks: readonly Block[],
  isKept: (block: Block) => boolean,
  mark: (gap: Gap) => string,
): string {
  let text = "";
  let isFirst = true;
  let skipped: Block[] = [];
  const closeGap = (isAtEnd: boolean): void => {
    const [first, last] = [skipped[0], skipped.at(-1)];
    if (!first || !last) return;
    const chars = skipped.reduce((sum, block) => sum + block.text.length, 0);
    if (chars < MIN_GAP_CHARS) {
      text += skipped.map((block) => block.text).join("");
    } else {
      const startsLine = text === "" || text.endsWith("\n");
      const isWholeLines = startsLine && (isAtEnd || last.text.endsWith("\n"));
      const amount = isWholeLines ? counted(last.to - first.from + 1, "line") : counted(chars, "character");
      text += `${startsLine ? "" : "\n"}${mark({ amount, from: first.from, to: last.to, isFirst })}${isAtEnd ? "" : "\n"}`;
      isFirst = false;
    }
    skipped = [];
  };
  for (const block of blocks) {
    if (isKept(block)) {
      closeGap(false);
      text += block.text;
    } else {
      skipped.push(block);
    }
  }
  closeGap(true);
  return text;
}
