// Tells which lines are one of many like them. Those are read as any other, but only counted, and not held for ranking.
import { type Shape, ShapeTable } from "../input/shapes.js";
import type { InputLine } from "../input/split.js";
import type { Claimed } from "../read/line-dispatcher.js";

/** This many lines on either side of a new kind of line are kept too, since they may explain it. */
const CONTEXT_LINES = 5;

/** What counting has told of the lines of one batch. */
export interface Counted {
  readonly shapes: readonly Shape[];
  readonly isCommon: Uint8Array;
}

/** Counts the shapes of a run's lines. */
export class CommonLines {
  readonly shapes = new ShapeTable();
  /** How many lines at the start of the next batch to keep, as context for a line in the previous one. */
  #contextLeft = CONTEXT_LINES;

  count(lines: readonly InputLine[]): Counted {
    const isCommon = new Uint8Array(lines.length).fill(1, this.#contextLeft);
    this.#contextLeft = 0;
    const shapes = lines.map(({ raw }, index) => {
      const shape = this.shapes.count(raw);
      if (!this.shapes.isNew) return shape;
      const end = index + CONTEXT_LINES + 1;
      for (let near = Math.max(0, index - CONTEXT_LINES); near < Math.min(end, lines.length); near += 1)
        isCommon[near] = 0;
      this.#contextLeft = Math.max(0, end - lines.length);
      return shape;
    });
    return { shapes, isCommon };
  }
}

/** Most of a test run is passing tests, and only those at either end of a row of them are worth ranking. */
export function isAmidPasses(claims: readonly Claimed[], index: number): boolean {
  for (let near = index - CONTEXT_LINES; near <= index + CONTEXT_LINES; near += 1) {
    const claimed = near < 0 ? undefined : claims[near];
    if (claimed?.role !== "passed" || !claimed.tool) return false;
  }
  return true;
}
