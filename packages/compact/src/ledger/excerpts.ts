import { countLines } from "../archive.js";
import { type FileHistory, isDistinctive, knownText, mayBeStale, type Segment } from "../history/files.js";
import type { History } from "../history/history.js";
import { fenced } from "../text.js";
import { filesInHand } from "./in-hand.js";
import type { Allowance } from "./section.js";

const MOST_MISSES = 8;
const MOST_TOUCHES = 30;
const BLOCK_LINES = { fewest: 6, most: 16 };
/** A line this long is data or minified code. */
const LONGEST_LINE = 1000;
/** How much a place's claim falls with each later look at the same file, and with each block of distance. */
const TOUCH_DECAY = 0.85;
/** Work tends to move down a file. */
const NEIGHBOUR_DECAY = { down: 0.9, up: 0.6 };
/** The claim of a block that nothing singles out. */
const BASE_HEAT = 1;
const USUAL_LINES = 300;
const USUAL_WIDTH = 80;
/** A view of at most this many lines singles them all out. */
const FOCUSED_LINES = 60;

interface Block {
  readonly file: FileHistory;
  readonly segment: Segment;
  /** Its first line's offset in the segment. */
  readonly offset: number;
  readonly lines: readonly string[];
  score: number;
}

type NameOf = (file: FileHistory) => string;

/**
 * Contiguous pieces of the files in hand, as they now stand. The pieces near the latest edits and
 * close reads come first, as that is where the next edit most often falls.
 */
export class Excerpts {
  readonly #blocks: readonly Block[];
  /** Positions in `#blocks`, best first. */
  readonly #ranked: readonly number[];
  readonly #chosen = new Set<number>();

  constructor(
    private readonly history: History,
    shownLines: ReadonlySet<string>,
    private readonly nameOf: NameOf,
  ) {
    this.#blocks = filesInHand(history).flatMap(({ file, weight }) => blocksOf(file, weight));
    const isNew = (line: string): boolean => isDistinctive(line) && !shownLines.has(line.trim());
    const isWanted = ({ lines }: Block): boolean =>
      (lines.some(isNew) || !lines.some(isDistinctive)) && lines.every((line) => line.length <= LONGEST_LINE);
    const wanted = [...this.#blocks.entries()].filter(([, block]) => isWanted(block));
    this.#ranked = wanted.sort(([, a], [, b]) => b.score - a.score).map(([position]) => position);
  }

  /** Adds the best of the remaining pieces while they fit. */
  extend(allowance: Allowance): void {
    let misses = 0;
    for (const position of this.#ranked.filter((candidate) => !this.#chosen.has(candidate))) {
      const { lines, file } = this.#blocks[position] as Block;
      const needsLabel = !this.#joins(position, position - 1) && !this.#joins(position, position + 1);
      if (needsLabel && !lines.some(isDistinctive)) continue;
      const text = lines.join("\n");
      const cost = needsLabel ? `${this.nameOf(file)}, about lines 100-200:\n${fenced(text)}` : text;
      if (allowance.take(cost)) this.#chosen.add(position);
      else if (++misses === MOST_MISSES) return;
    }
  }

  write(): string[] {
    const runs: Block[][] = [];
    for (const [position, block] of this.#blocks.entries()) {
      if (!this.#chosen.has(position)) continue;
      if (this.#joins(position, position - 1)) runs.at(-1)?.push(block);
      else runs.push([block]);
    }
    return runs.map((run) => writeExcerpt(this.history, run, this.nameOf));
  }

  #joins(position: number, other: number): boolean {
    return this.#chosen.has(other) && this.#blocks[position]?.segment === this.#blocks[other]?.segment;
  }
}

function writeExcerpt(history: History, run: readonly Block[], nameOf: NameOf): string {
  const lines = run.flatMap((block) => block.lines);
  const first = lines.findIndex((line) => line.trim() !== "");
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const { file, segment, offset } = run[0] as Block;
  const start = segment.start === undefined ? undefined : segment.start + offset;
  const lineRange = start && `${segment.hasDrifted ? "about " : ""}lines ${start + first}-${start + last}`;
  const warning = mayBeStale(file, history.steps) ? " (a later call may have changed it since)" : "";
  return `${nameOf(file)}, ${lineRange ?? "a part"}${warning}:\n${fenced(lines.slice(first, last + 1).join("\n"))}`;
}

function blocksOf(file: FileHistory, weight: number): Block[] {
  const placeOf = ({ start }: Segment): number => start ?? Number.MAX_SAFE_INTEGER;
  const segments = knownText(file).sort((a, b) => placeOf(a) - placeOf(b));
  const heat = heatOfLines(file, segments);
  const lineCount = segments.reduce((sum, { text }) => sum + countLines(text), 0);
  // The next edit is as likely in a short file as in a long one, where it has more places to fall.
  const baseHeat = BASE_HEAT * Math.min(2, (USUAL_LINES / lineCount) ** 0.3);
  return segments.flatMap((segment) => {
    const blocks = split(segment.text.split("\n")).map(({ offset, lines }) => {
      const score = Math.max(...lines.map((line) => heat.get(line) ?? 0));
      return { file, segment, offset, lines, score };
    });
    for (const [pass, decay] of [
      [blocks, NEIGHBOUR_DECAY.down],
      [blocks.toReversed(), NEIGHBOUR_DECAY.up],
    ] as const) {
      let carried = 0;
      for (const block of pass) {
        carried = Math.max(block.score, carried * decay);
        block.score = carried;
      }
    }
    for (const block of blocks) {
      const width = block.lines.join("").length / block.lines.length;
      block.score = (weight * (baseHeat + block.score)) / Math.max(1, width / USUAL_WIDTH);
    }
    return blocks;
  });
}

/** How strongly recent work singles out each line, from 0 to 1. */
function heatOfLines(file: FileHistory, segments: readonly Segment[]): Map<string, number> {
  const heat = new Map<string, number>();
  for (const [age, { event }] of file.touches.slice(-MOST_TOUCHES).reverse().entries()) {
    if (event.kind === "delete") continue;
    const lines = (event.kind === "edit" ? asWholeLines(event.after, segments) : event.text).split("\n");
    const focus = event.kind === "edit" ? 1 : Math.min(1, FOCUSED_LINES / lines.length);
    const value = focus * TOUCH_DECAY ** age;
    for (const line of lines.filter(isDistinctive)) heat.set(line, Math.max(value, heat.get(line) ?? 0));
  }
  return heat;
}

/** An edit may start and end in the middle of a line. */
function asWholeLines(piece: string, segments: readonly Segment[]): string {
  const text = segments.find((segment) => segment.text.includes(piece))?.text;
  if (text === undefined || piece === "") return piece;
  const start = text.indexOf(piece);
  const end = text.indexOf("\n", start + piece.length - 1);
  return text.slice(text.lastIndexOf("\n", start) + 1, end < 0 ? undefined : end);
}

/** Blocks end at blank lines where they can. */
function split(lines: readonly string[]): { offset: number; lines: string[] }[] {
  const blocks: { offset: number; lines: string[] }[] = [];
  let offset = 0;
  for (const [position, line] of lines.entries()) {
    const length = position + 1 - offset;
    const isBreak = length >= (line.trim() === "" ? BLOCK_LINES.fewest : BLOCK_LINES.most);
    if (!isBreak && position < lines.length - 1) continue;
    blocks.push({ offset, lines: lines.slice(offset, position + 1) });
    offset = position + 1;
  }
  return blocks;
}
