import { bytesOfLine } from "../input/scan.js";
import type { ShapeTable } from "../input/shapes.js";
import { type Line, opensError, type Role, type Skipped } from "../read/line.js";
import { scoreLines } from "./score.js";
import type { Words } from "./words.js";

/** Past either of these, the pool drops the lines that score lowest. A display holds far fewer. */
const MAX_LINES = 10_000;
const MAX_SIZE = 2 * 2 ** 20;
const KEPT_SHARE = 0.15;
/** From then on, lines are scored this many at a time, so that the work leaves little for the collector. */
const WINDOW_SHARE = 0.15;

/** How many lines from the start of the list make up `size` characters. */
function countWithin(lines: readonly Line[], size: number): number {
  let left = size;
  const index = lines.findIndex(({ raw }) => {
    left -= raw.length + 1;
    return left < 0;
  });
  return index === -1 ? lines.length : index + 1;
}

/** Holds the lines that a display could need, in bounded memory: both ends of the run, and the best of the rest. */
export class EvidencePool {
  lines: Line[] = [];
  readonly #shapes: ShapeTable;
  readonly #words: Words;
  readonly #endSize: number;
  #skipped: Skipped | undefined;
  /** Of the lines that the last pruning left, in their order. */
  #scores: number[] = [];
  /** What has been added since the last pruning. */
  #addedLines = 0;
  #addedSize = 0;

  /** `endSize` is how much of each end of the run is always held. */
  constructor(shapes: ShapeTable, words: Words, endSize: number) {
    this.#shapes = shapes;
    this.#words = words;
    this.#endSize = endSize;
  }

  add(line: Line): void {
    const { role, raw, block } = line;
    // A block that is held is held whole, however common its later lines are.
    if (line.isCommon && (!block || block !== this.lines.at(-1)?.block)) {
      if (opensError(line)) this.#skip("error", 1);
      else this.passOver(role, 1);
      return;
    }
    if (role === "unknown" || role === "printed" || role === "detail")
      line.shape ??= this.#shapes.count(bytesOfLine(raw), 0);
    this.#addedLines += 1;
    this.#addedSize += raw.length;
    this.#hold(line);
  }

  passOver(role: Role, count: number): void {
    this.#skip(role === "unknown" ? "similar" : role, count);
  }

  /** Call between batches. */
  prune(): void {
    const share = this.#scores.length === 0 ? 1 : WINDOW_SHARE;
    if (this.#addedLines < MAX_LINES * share && this.#addedSize < MAX_SIZE * share) return;
    const { lines } = this;
    const scores = [...this.#scores, ...this.#scoreFrom(this.#scores.length)];
    const ranked = [...lines.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b);
    const fitting = countWithin(
      ranked.map((index) => lines[index] as Line),
      MAX_SIZE * KEPT_SHARE,
    );
    const best = new Set(ranked.slice(0, Math.min(MAX_LINES * KEPT_SHARE, fitting)));
    const headEnd = countWithin(lines, this.#endSize);
    const tailStart = lines.length - countWithin(lines.toReversed(), this.#endSize);
    const pending = this.#skipped;
    this.lines = [];
    this.#skipped = undefined;
    this.#scores = [];
    for (const [index, line] of lines.entries()) {
      for (const [kind, count] of line.skipped ?? []) this.#skip(kind, count);
      if (index < headEnd || index >= tailStart || best.has(index)) {
        this.#hold(line);
        this.#scores.push(scores[index] as number);
      } else {
        this.#skip(opensError(line) ? "error" : line.role, 1);
      }
    }
    this.#skipped = pending;
    this.#addedLines = 0;
    this.#addedSize = 0;
  }

  #scoreFrom(start: number): number[] {
    const options = {
      words: this.#words,
      hasFailedStep: false,
      isNoiseDoubted: true,
      areWarningsWanted: false,
      isMiddle: true,
    };
    const size = MAX_LINES * WINDOW_SHARE;
    const count = Math.max(1, Math.floor((this.lines.length - start) / size));
    return Array.from({ length: count }, (_, index) => {
      const from = start + index * size;
      return scoreLines(this.lines.slice(from, index === count - 1 ? undefined : from + size), options)
        .scores;
    }).flat();
  }

  #hold(line: Line): void {
    line.skipped = this.#skipped;
    this.#skipped = undefined;
    this.lines.push(line);
  }

  #skip(kind: Role | "similar" | "error", count: number): void {
    this.#skipped ??= new Map();
    this.#skipped.set(kind, (this.#skipped.get(kind) ?? 0) + count);
  }
}
