// Writes the text of a thinned result.
import type { FileRead } from "../../session/file-reads.js";
import { isNumberedSearch } from "../../session/shell.js";
import { counted } from "../../text.js";
import { withFileHeadings } from "../headings.js";
import { declarationsIn, filesIn, opening } from "../outline.js";
import { isSearch, type PlacedPassage } from "./passages.js";
import type { Piece } from "./pieces.js";

/** Leaving out less than this saves nothing, once the gap is marked. */
const MIN_GAP_CHARS = 60;
const OUTCOME_WIDTH = 240;

/** What stays of the passages. */
export interface Selection {
  readonly pieces: ReadonlySet<Piece>;
  /** The passages whose gaps get an outline. */
  readonly outlined: ReadonlySet<PlacedPassage>;
}

export const NOTHING: Selection = { pieces: new Set(), outlined: new Set() };

/** Lines of a result that are all treated alike. */
interface Run {
  readonly from: number;
  to: number;
  readonly read: FileRead | undefined;
  readonly fate: "kept" | "outcome" | "gap";
}

type Lines = Pick<Run, "from" | "to" | "read">;

/** `footer` says how to recall the whole result. It is added if anything was left out. */
export function thinnedText(passage: PlacedPassage, selection: Selection, footer: string): string {
  const { result, lines, use, isNewest } = passage;
  const runs = runsOf(passage, selection);
  const isWhole = runs.every(({ fate }) => fate === "kept");
  if (isWhole && isNewest) return result.text;
  const hasNumbers = lines.some((line, index) => line !== passage.bareLines[index]);
  const texts = runs.flatMap((run) => {
    if (run.fate === "gap") return gapLines(passage, run, selection.outlined.has(passage));
    if (run.fate === "outcome")
      return lines.slice(run.from, run.to).map((line) => opening(line, OUTCOME_WIDTH));
    return isWhole && !hasNumbers ? lines.slice(run.from, run.to) : keptLines(passage, run);
  });
  const text = use && isNumberedSearch(use.call) ? withFileHeadings(texts.join("\n")) : texts.join("\n");
  if (isWhole) return text;
  const thinned = `${text}\n${footer}`;
  return thinned.length < result.text.length ? thinned : result.text;
}

/** What the lines are about: a file's declarations, or the files that a search named. */
export function outlineOf({ lines, use }: PlacedPassage, { from, to, read }: Lines): string[] {
  if (!read) return use && isSearch(use) ? filesIn(lines.slice(from, to)) : [];
  const offset = Math.max(0, from - read.index);
  const own = read.lines.slice(offset, Math.max(0, to - read.index));
  return declarationsIn(read.path, own, read.start && read.start + offset);
}

function runsOf({ pieces, outcome, lines }: PlacedPassage, selection: Selection): Run[] {
  const runs: Run[] = [];
  const add = (run: Run): void => {
    const last = runs.at(-1);
    if (last?.fate === run.fate && last.read === run.read) last.to = run.to;
    else if (run.from < run.to) runs.push(run);
  };
  for (const piece of pieces) {
    const { to, read } = piece;
    let { from } = piece;
    const fate = selection.pieces.has(piece) ? "kept" : "gap";
    const pinned = fate === "gap" ? [...outcome].filter((index) => from <= index && index < to) : [];
    for (const index of pinned.sort((a, b) => a - b)) {
      add({ from, to: index, read, fate });
      add({ from: index, to: index + 1, read, fate: "outcome" });
      from = index + 1;
    }
    add({ from, to, read, fate });
  }
  const isTiny = ({ from, to }: Run): boolean =>
    to - from < MIN_GAP_CHARS && lines.slice(from, to).join("\n").length < MIN_GAP_CHARS;
  const found = runs.splice(0);
  for (const run of found) add(run.fate === "gap" && isTiny(run) ? { ...run, fate: "kept" } : run);
  return runs;
}

/** A label such as `lines 12-40`, with the file's own line numbers. Undefined if those are not known. */
function fileLines({ pieces }: PlacedPassage, { from, to, read }: Lines): string | undefined {
  if (read?.start === undefined) return undefined;
  const first = read.start + Math.max(0, from - read.index);
  const last = read.start + Math.min(read.lines.length, to - read.index) - 1;
  if (last < first) return undefined;
  const hasOtherFiles = pieces.some((piece) => piece.read && piece.read.path !== read.path);
  return `lines ${first}-${last}${hasOtherFiles ? ` of ${read.path}` : ""}`;
}

function keptLines(passage: PlacedPassage, run: Run): string[] {
  const lines = passage.bareLines.slice(run.from, run.to);
  const heading = fileLines(passage, run);
  if (!heading || !run.read) return lines;
  return lines.toSpliced(Math.max(0, run.read.index - run.from), 0, `[${heading}]`);
}

function gapLines(passage: PlacedPassage, run: Run, isOutlined: boolean): string[] {
  const amount = fileLines(passage, run) ?? counted(run.to - run.from, "line");
  const outline = isOutlined ? outlineOf(passage, run) : [];
  if (outline.length === 0) return [`[${amount} left out]`];
  const title = run.read ? "but for this outline" : "which name these files";
  // Outline lines without numbers are indented, to set them apart from the kept lines that follow.
  return [`[${amount} left out, ${title}]`, ...outline.map((line) => (run.read?.start ? line : `  ${line}`))];
}
