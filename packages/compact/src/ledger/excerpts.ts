import { type FileHistory, mayBeStale } from "../history/files.js";
import type { History } from "../history/history.js";
import { isDistinctive } from "../history/known-text.js";
import { fenced } from "../text.js";
import { type Block, blocksInHand } from "./blocks.js";
import type { Allowance } from "./section.js";

const MOST_MISSES = 8;
/** A line this long is data or minified code. */
const LONGEST_LINE = 1000;
/** Lines up to this wide count as costing the same. */
const USUAL_WIDTH = 50;

type NameOf = (file: FileHistory) => string;

/** Contiguous pieces of the files in hand, as they now stand. The likeliest to be edited next come first. */
export class Excerpts {
  readonly #blocks: readonly Block[];
  /** Positions in `#blocks`, best first. */
  readonly #ranked: readonly number[];
  readonly #chosen = new Set<number>();
  readonly #isStale = new Map<FileHistory, boolean>();

  constructor(
    private readonly history: History,
    shownLines: ReadonlySet<string>,
    private readonly nameOf: NameOf,
  ) {
    this.#blocks = blocksInHand(history);
    this.#ranked = this.#blocks
      .map((block, position) => ({ position, worth: worthOf(block, shownLines) }))
      .filter(({ worth }) => worth > 0)
      .sort((a, b) => b.worth - a.worth)
      .map(({ position }) => position);
  }

  /** Adds the best of the remaining pieces while they fit. */
  extend(allowance: Allowance): void {
    let misses = 0;
    for (const position of this.#ranked) {
      if (this.#chosen.has(position)) continue;
      if (!this.#add(position, allowance) && ++misses === MOST_MISSES) return;
      // One excerpt reads better than two with a small gap, and saves a label.
      for (const gap of [position - 1, position + 1].filter((at) => this.#isGap(at)))
        this.#add(gap, allowance);
    }
  }

  write(): string[] {
    const runs: Block[][] = [];
    for (const [position, block] of this.#blocks.entries()) {
      if (!this.#chosen.has(position)) continue;
      if (this.#joins(position, position - 1)) runs.at(-1)?.push(block);
      else runs.push([block]);
    }
    return runs.map((run) => {
      const lines = run.flatMap((block) => block.lines);
      const first = lines.findIndex((line) => line.trim() !== "");
      const last = lines.findLastIndex((line) => line.trim() !== "");
      return `${this.#label(run[0] as Block, first, last)}\n${fenced(lines.slice(first, last + 1).join("\n"))}`;
    });
  }

  /** Names an excerpt whose lines are counted from the first one of this block. */
  #label({ file, segment, offset }: Block, first: number, last: number): string {
    const start = segment.start && segment.start + offset;
    const lineRange = start && `${segment.hasDrifted ? "about " : ""}lines ${start + first}-${start + last}`;
    const isStale = this.#isStale.get(file) ?? mayBeStale(file, this.history.steps);
    this.#isStale.set(file, isStale);
    const warning = isStale ? " (a later call may have changed it since)" : "";
    return `${this.nameOf(file)}, ${lineRange ?? "a part"}${warning}:`;
  }

  /** Returns false if there was no room for it. */
  #add(position: number, allowance: Allowance): boolean {
    const block = this.#blocks[position] as Block;
    const { lines } = block;
    const neighbours = this.#countNeighbours(position);
    if (neighbours === 0 && !lines.some(isDistinctive)) return true;
    const label = `${this.#label(block, 0, lines.length)}\n${fenced("")}`;
    const text = lines.join("\n");
    if (!allowance.take(neighbours === 0 ? `${label}${text}` : text)) return false;
    if (neighbours === 2) allowance.refund(label);
    this.#chosen.add(position);
    return true;
  }

  #isGap(position: number): boolean {
    const isShowable = this.#blocks[position]?.lines.every((line) => line.length <= LONGEST_LINE) ?? false;
    return isShowable && !this.#chosen.has(position) && this.#countNeighbours(position) === 2;
  }

  #countNeighbours(position: number): number {
    return [position - 1, position + 1].filter((other) => this.#joins(position, other)).length;
  }

  #joins(position: number, other: number): boolean {
    return this.#chosen.has(other) && this.#blocks[position]?.segment === this.#blocks[other]?.segment;
  }
}

/** A block's odds for its size, less the part of it that the messages beside the ledger already show. */
function worthOf({ lines, odds }: Block, shownLines: ReadonlySet<string>): number {
  if (lines.some((line) => line.length > LONGEST_LINE)) return 0;
  const distinctive = lines.filter(isDistinctive);
  const unseen = distinctive.filter((line) => !shownLines.has(line.trim()));
  const unseenShare = distinctive.length > 0 ? unseen.length / distinctive.length : 1;
  const width = lines.join("").length / lines.length;
  return (odds * unseenShare) / Math.max(1, width / USUAL_WIDTH);
}
