import type { FileRead } from "../../session/file-reads.js";

/** A file of fewer lines than `max` is one piece, so it stays or goes as a whole. */
const PIECE_LINES = { min: 16, max: 70 };
/** A piece of long lines ends sooner. */
const PIECE_CHARS = 4000;
/** Up to this many lines that a tool adds around a file's text are joined to the piece beside them. */
const WRAPPING_LINES = 12;
/** A decorator, an attribute or a comment belongs to what follows it. */
const LEADS_IN = /^\s*(?:@|#|\/\/|\/?\*|\[)/;

/** Neighbouring lines of a result, which stay or go together. */
export interface Piece {
  /** Indexes among the result's lines, `to` excluded. */
  readonly from: number;
  readonly to: number;
  /** Its lines, without the numbers that a tool gave them. */
  readonly text: string;
  /** The file read that these lines belong to, if any. */
  readonly read: FileRead | undefined;
}

/** Divides all the lines of a result. */
export function piecesOf(lines: readonly string[], reads: readonly FileRead[]): Piece[] {
  const pieces: Piece[] = [];
  const divide = (start: number, end: number, read: FileRead | undefined): void => {
    for (let from = start; from < end; ) {
      const to = pieceEnd(lines, from, end);
      pieces.push({ from, to, text: lines.slice(from, to).join("\n"), read });
      from = to;
    }
  };
  let from = 0;
  for (const read of reads) {
    const start = read.index - from <= WRAPPING_LINES ? from : read.index;
    const readEnd = read.index + read.lines.length;
    const end = read === reads.at(-1) && lines.length - readEnd <= WRAPPING_LINES ? lines.length : readEnd;
    divide(from, start, undefined);
    divide(start, end, read);
    from = end;
  }
  divide(from, lines.length, undefined);
  return pieces;
}

/**
 * Where the piece that starts at `from` ends: at the first of the best places to cut. In code, that is
 * between two definitions.
 */
function pieceEnd(lines: readonly string[], from: number, end: number): number {
  let last = from + 1;
  for (let chars = lines[from]?.length ?? 0; last < end && last - from < PIECE_LINES.max; last++) {
    chars += lines[last]?.length ?? 0;
    if (chars > PIECE_CHARS) break;
  }
  if (last === end && from === 0) return end;
  if (last === end && end - from < 2 * PIECE_LINES.min) return end;

  let best = { at: last, cost: Number.POSITIVE_INFINITY };
  for (let at = from + PIECE_LINES.min; at <= last; at++) {
    const cost = at === end ? 0 : costOfCut(lines[at - 1] ?? "", lines[at] ?? "");
    if (cost < best.cost) best = { at, cost };
  }
  return best.at;
}

function costOfCut(above: string, below: string): number {
  const indentation = below.search(/[^\s})\]]/);
  const isClosing = /^\s*[})\]]/.test(below);
  if (indentation < 0 || isClosing || LEADS_IN.test(above)) return Number.POSITIVE_INFINITY;
  return above.trim() === "" ? indentation : indentation + 5;
}
