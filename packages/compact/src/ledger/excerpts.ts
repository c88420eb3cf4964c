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

/** A block's odds for its size, less the part of it that the messages beside the ledger already show. */
function worthOf({ lines, odds }: Block, shownLines: ReadonlySet<string>): number {
  if (lines.some((line) => line.length > LONGEST_LINE)) return 0;
  const distinctive = lines.filter(isDistinctive);
  const unseen = distinctive.filter((line) => !shownLines.has(line.trim()));
  const unseenShare = distinctive.length > 0 ? unseen.length / distinctive.length : 1;
  const width = lines.join("").length / lines.length;
  return (odds * unseenShare) / Math.max(1, width / USUAL_WIDTH);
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
