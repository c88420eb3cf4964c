import { type Line, linesOf, newLine } from "../read/line.js";
import { isClean } from "../text/clean.js";
import { REDRAW_STEP } from "./numbered.js";
import type { Shape, ShapeTable } from "./shapes.js";

/** So many lines on either side of a new one are held too, since they may explain it. */
const CONTEXT_LINES = 5;
const MOST_BYTES_PER_CHARACTER = 3;

/** Lines in a row, each like many that changed nothing. One is taken apart only if that may no longer hold. */
export interface FamiliarLines {
  readonly shapes: readonly Shape[];
  linesAt(index: number): Line[];
}

/** Numbers the lines of each batch. */
export class LineSplitter {
  lineCount = 0;
  #nextNumber = 1;
  /** How many lines of the next batch are the context of a line in the last. */
  #contextLeft = CONTEXT_LINES;
  /** Used again for each batch: new ones would pile up between collections. */
  #buffer = Buffer.alloc(0);

  all(batch: string): Line[] {
    const raws = batch.split("\n");
    if (raws.at(-1) === "") raws.pop();
    const numberOf = this.#advance(batch, raws.length);
    if (isClean(batch)) return raws.map((raw, index) => newLine(numberOf(index), raw, raw));
    return raws.flatMap((raw, index) => linesOf(numberOf(index), raw));
  }

  /** Counts the shape of every line, and takes apart those that are not familiar. */
  unfamiliar(batch: string, table: ShapeTable): (Line | FamiliarLines)[] {
    const bytes = this.#bytesOf(batch);
    const starts = [0];
    const shapes: Shape[] = [];
    const unfamiliar = new Set<number>();
    const wanted = [{ from: 0, to: this.#contextLeft, isHeld: true }];
    for (let start = 0; start < bytes.length; start = table.end + 1) {
      const index = shapes.push(table.count(bytes, start)) - 1;
      starts.push(table.end + 1);
      if (table.novelty === "familiar") continue;
      unfamiliar.add(index);
      // A rule can look at the line above its own.
      if (table.novelty === "common") wanted.push({ from: index - 1, to: index + 1, isHeld: false });
      if (table.novelty === "new")
        wanted.push({ from: index - CONTEXT_LINES, to: index + CONTEXT_LINES + 1, isHeld: true });
    }
    this.#contextLeft = (wanted.findLast(({ isHeld }) => isHeld)?.to ?? 0) - shapes.length;
    // A rule in the next batch may look at the last lines of this one.
    wanted.push({ from: shapes.length - CONTEXT_LINES, to: shapes.length, isHeld: false });

    const numberOf = this.#advance(batch, shapes.length);
    const linesAt = (index: number): Line[] => {
      const raw = bytes.toString("utf8", starts[index], (starts[index + 1] as number) - 1);
      return linesOf(numberOf(index), raw, shapes[index]);
    };
    const items: (Line | FamiliarLines)[] = [];
    let next = 0;
    for (const { from, to, isHeld } of wanted.sort((a, b) => a.from - b.from)) {
      const first = next;
      if (from > first)
        items.push({ shapes: shapes.slice(first, from), linesAt: (index) => linesAt(first + index) });
      for (next = Math.max(first, from); next < Math.min(to, shapes.length); next += 1) {
        for (const line of linesAt(next)) {
          line.isCommon = !isHeld;
          line.isFamiliar = !unfamiliar.has(next);
          items.push(line);
        }
      }
    }
    return items;
  }

  /** With a line feed at the end. */
  #bytesOf(batch: string): Buffer {
    const most = batch.length * MOST_BYTES_PER_CHARACTER + 1;
    if (this.#buffer.length < most) this.#buffer = Buffer.allocUnsafe(2 * most);
    const length = this.#buffer.write(batch);
    return this.#buffer.subarray(
      0,
      batch.endsWith("\n") ? length : length + this.#buffer.write("\n", length),
    );
  }

  /** Returns the number of each of the batch's lines. A batch may end between two drawings of one line. */
  #advance(batch: string, count: number): (index: number) => number {
    const start = this.#nextNumber;
    const numberOf = (index: number): number => (index === 0 ? start : Math.floor(start) + index);
    const redraws = batch.slice(batch.lastIndexOf("\n") + 1).split("\r").length - 1;
    this.#nextNumber = batch.endsWith("\r") ? numberOf(count - 1) + redraws * REDRAW_STEP : numberOf(count);
    if (count > 0) this.lineCount = Math.floor(start) + count - 1;
    return numberOf;
  }
}
