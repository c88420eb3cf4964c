import { detachRow } from "../input/records/row.js";
import { Line, opensError, type Role, type Skipped } from "../read/line.js";
import { detach } from "../text/size.js";
import { type Scores, scoreLines } from "./score.js";
import { WEIGHTS } from "./weights.js";

/** Past either of these, the pool drops the lines that score lowest. A display holds far fewer. */
const MAX_LINES = 10_000;
const MAX_SIZE = 2 * 2 ** 20;
const KEPT_SHARE = 0.15;
/**
 * After the first pruning, the pool prunes whenever this share of a limit is added, to keep garbage collection cheap.
 */
const WINDOW_SHARE = 0.15;
const FEW_ODD_LINES = 2;

/** How many lines from the start of the list it takes to exceed `size` characters, or all of them. */
function countWithin(lines: readonly Line[], size: number): number {
  let left = size;
  const index = lines.findIndex(({ raw }) => {
    left -= raw.length + 1;
    return left < 0;
  });
  return index === -1 ? lines.length : index + 1;
}

/** Where only a line or two are unlike all the rest, they are held even if thousands of others speak of trouble. */
function withOddFirst({ scores, rarities }: Scores): readonly number[] {
  const isOdd = (rarity: number | undefined = 0): boolean => rarity >= WEIGHTS.odd;
  if (rarities.filter(isOdd).length > FEW_ODD_LINES) return scores;
  const best = Math.max(...scores);
  return scores.map((score, index) => (isOdd(rarities[index]) ? best + WEIGHTS.odd : score));
}

/** A copy that does not hold on to the batch that its text was sliced from. */
function detached(line: Line, skipped: Skipped | undefined): Line {
  const raw = detach(line.raw);
  const part = (text: string): string =>
    raw.endsWith(text) ? raw.slice(raw.length - text.length) : detach(text);
  const { id, role, genericRole, block, tone, row, step, shape } = line;
  const reading = { body: part(line.body), tone, role, genericRole, block };
  return new Line({ id, raw, text: part(line.text) }, reading, {
    row: row && detachRow(row),
    step,
    shape,
    skipped,
  });
}

/** Holds the lines that a display could need, in bounded memory: both ends of the run, and the best of the rest. */
export class EvidencePool {
  lines: Line[] = [];
  readonly #startSize: number;
  #skipped: Map<Role | "similar" | "error", number> | undefined;
  /** The scores of the lines that survived the last pruning, in order. */
  #scores: number[] = [];
  /** The lowest score that the last pruning had room for. */
  #least = Number.NEGATIVE_INFINITY;
  /** Characters added since the last pruning. */
  #addedSize = 0;

  /** The first `startSize` characters are always kept. So is the end, since the last batches are never pruned. */
  constructor(startSize: number) {
    this.#startSize = startSize;
  }

  add(line: Line): void {
    this.#addedSize += line.raw.length;
    this.lines.push(line);
  }

  /** Counts a line that is one of many like it. */
  passOver(line: Pick<Line, "id" | "role" | "genericRole" | "block">): void {
    const kind = line.role === "unknown" ? "similar" : line.role;
    this.skip(opensError(line) ? "error" : kind, 1);
  }

  /** Returns and resets the counts of the lines skipped since the last one that was kept. */
  takeSkipped(): Skipped | undefined {
    const skipped = this.#skipped;
    this.#skipped = undefined;
    return skipped;
  }

  /** Call between batches. */
  prune(): void {
    const { lines } = this;
    const earlier = this.#scores.length;
    const share = earlier === 0 ? 1 : WINDOW_SHARE;
    if (lines.length - earlier < MAX_LINES * share && this.#addedSize < MAX_SIZE * share) return;
    const scores = this.#scores.concat(this.#scoreFrom(earlier));
    const isKept = this.#choose(scores);
    const pending = this.#skipped;
    this.#skipped = undefined;
    this.lines = [];
    this.#scores = [];
    for (let index = 0; index < lines.length; index += 1) {
      const line = lines[index] as Line;
      const isAsBefore = isKept[index] === 1 && index < earlier && !this.#skipped;
      if (!isAsBefore) for (const [kind, count] of line.skipped ?? []) this.skip(kind, count);
      if (isKept[index]) {
        this.lines.push(isAsBefore ? line : detached(line, this.takeSkipped()));
        this.#scores.push(scores[index] as number);
      } else {
        this.skip(opensError(line) ? "error" : line.role, 1);
      }
    }
    for (const [kind, count] of pending ?? []) this.skip(kind, count);
    this.#addedSize = 0;
  }

  /** Marks the start of the run, and the best lines as far as there is room. */
  #choose(scores: readonly number[]): Uint8Array {
    const { lines } = this;
    const ranked: number[] = [];
    for (let index = 0; index < lines.length; index += 1) {
      if ((scores[index] as number) >= this.#least) ranked.push(index);
    }
    ranked.sort((a, b) => (scores[b] as number) - (scores[a] as number) || a - b);
    const fitting = countWithin(
      ranked.map((index) => lines[index] as Line),
      MAX_SIZE * KEPT_SHARE,
    );
    const isKept = new Uint8Array(lines.length).fill(1, 0, countWithin(lines, this.#startSize));
    const best = ranked.slice(0, Math.min(MAX_LINES * KEPT_SHARE, fitting));
    for (const index of best) isKept[index] = 1;
    if (best.length < ranked.length) this.#least = scores[best.at(-1) as number] as number;
    return isKept;
  }

  #scoreFrom(start: number): number[] {
    const options = { hasFailedStep: false, isNoiseDoubted: true, areWarningsWanted: false, isMiddle: true };
    const size = MAX_LINES * WINDOW_SHARE;
    const count = Math.max(1, Math.floor((this.lines.length - start) / size));
    let scores: number[] = [];
    for (let index = 0; index < count; index += 1) {
      const from = start + index * size;
      const window = this.lines.slice(from, index === count - 1 ? undefined : from + size);
      scores = scores.concat(withOddFirst(scoreLines(window, options)));
    }
    return scores;
  }

  skip(kind: Role | "similar" | "error", count: number): void {
    this.#skipped ??= new Map();
    this.#skipped.set(kind, (this.#skipped.get(kind) ?? 0) + count);
  }
}
