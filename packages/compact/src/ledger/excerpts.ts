import { type FileHistory, isDistinctive, knownText, mayBeStale, type Segment } from "../history/files.js";
import type { History } from "../history/history.js";
import { fenced } from "../text.js";
import type { Allowance } from "./section.js";

const MOST_FILES = 12;
const MOST_TOUCHES = 30;
const BLOCK_LINES = { fewest: 6, most: 16 };
/** A line this long is data or minified code. */
const LONGEST_LINE = 1000;
/** How much a file's claim falls with each file touched after it. */
const FILE_DECAY = 0.75;
const READ_ONLY_WEIGHT = 0.6;
/** How much a place's claim falls with each later look at the same file, and with each block of distance. */
const TOUCH_DECAY = 0.85;
const NEIGHBOUR_DECAY = 0.7;
/** The claim of a block that nothing singles out. */
const BASE_HEAT = 0.25;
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
export function chooseExcerpts(
  history: History,
  shownLines: ReadonlySet<string>,
  allowance: Allowance,
  nameOf: NameOf,
): string[] {
  const blocks = history.files.slice(0, MOST_FILES).flatMap(blocksOf);
  const chosen = new Set<number>();
  const isJoined = (position: number, other: number): boolean =>
    chosen.has(other) && blocks[position]?.segment === blocks[other]?.segment;

  for (const [position, block] of [...blocks.entries()].sort(([, a], [, b]) => b.score - a.score)) {
    const distinctive = block.lines.filter(isDistinctive);
    if (distinctive.length > 0 && distinctive.every((line) => shownLines.has(line.trim()))) continue;
    if (block.lines.some((line) => line.length > LONGEST_LINE)) continue;
    const text = block.lines.join("\n");
    const needsLabel = !isJoined(position, position - 1) && !isJoined(position, position + 1);
    if (needsLabel && distinctive.length === 0) continue;
    if (allowance.take(needsLabel ? `${nameOf(block.file)}, lines 100-200:\n${fenced(text)}` : text))
      chosen.add(position);
    else if (allowance.left < 100) break;
  }

  const runs: Block[][] = [];
  for (const [position, block] of blocks.entries()) {
    if (!chosen.has(position)) continue;
    if (isJoined(position, position - 1)) runs.at(-1)?.push(block);
    else runs.push([block]);
  }
  return runs.map((run) => writeExcerpt(history, run, nameOf));
}

function writeExcerpt(history: History, run: readonly Block[], nameOf: NameOf): string {
  const lines = run.flatMap((block) => block.lines);
  const first = lines.findIndex((line) => line.trim() !== "");
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const { file, segment, offset } = run[0] as Block;
  const start = segment.start === undefined ? undefined : segment.start + offset;
  const place = start === undefined ? "a part" : `lines ${start + first}-${start + last}`;
  const warning = mayBeStale(file, history.steps) ? " (a command may have changed it since)" : "";
  return `${nameOf(file)}, ${place}${warning}:\n${fenced(lines.slice(first, last + 1).join("\n"))}`;
}

function blocksOf(file: FileHistory, rank: number): Block[] {
  const heat = heatOfLines(file);
  const weight = FILE_DECAY ** rank * (file.lastChange ? 1 : READ_ONLY_WEIGHT);
  const placeOf = ({ start }: Segment): number => start ?? Number.MAX_SAFE_INTEGER;
  const segments = knownText(file).sort((a, b) => placeOf(a) - placeOf(b));
  return segments.flatMap((segment) => {
    const blocks = split(segment.text.split("\n")).map(({ offset, lines }) => {
      const score = Math.max(...lines.map((line) => heat.get(line) ?? 0));
      return { file, segment, offset, lines, score };
    });
    for (const pass of [blocks, blocks.toReversed()]) {
      let carried = 0;
      for (const block of pass) {
        carried = Math.max(block.score, carried * NEIGHBOUR_DECAY);
        block.score = carried;
      }
    }
    for (const block of blocks) block.score = weight * (BASE_HEAT + block.score);
    return blocks;
  });
}

/** How strongly recent work singles out each line, from 0 to 1. */
function heatOfLines(file: FileHistory): Map<string, number> {
  const heat = new Map<string, number>();
  for (const [age, { event }] of file.touches.slice(-MOST_TOUCHES).reverse().entries()) {
    if (event.kind === "delete") continue;
    const lines = (event.kind === "edit" ? event.after : event.text).split("\n");
    const focus = event.kind === "edit" ? 1 : Math.min(1, FOCUSED_LINES / lines.length);
    const value = focus * TOUCH_DECAY ** age;
    for (const line of lines.filter(isDistinctive)) heat.set(line, Math.max(value, heat.get(line) ?? 0));
  }
  return heat;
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
