import type { Batch, Line } from "../text/lines.js";
import { lineShape } from "../text/shape.js";
import { detach } from "../text/size.js";

const START_LENGTH = 3;
const START_SLOTS = 2 ** 16;
const HELD_SHAPES = 5000;
const LINE_FEED = 10;
const ZERO = 48;
const NINE = 57;

/** A hash of a line's first characters, in which all digits are alike. */
function hashOfStart(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + START_LENGTH; index += 1) {
    const code = text.charCodeAt(index);
    if (code === LINE_FEED) break;
    hash = hash * 131 + (code >= ZERO && code <= NINE ? ZERO : code);
  }
  return hash % START_SLOTS;
}

/** Tells where a long run stops repeating itself: a tool's output in the middle of a log looks like nothing before it. */
export class SeenLines {
  readonly #starts = new Uint8Array(START_SLOTS);
  readonly #shapes = new Set<string>();

  /** Whether some line starts as none in the batches that it was given before. */
  hasNewStart({ text }: Batch): boolean {
    const starts = this.#starts;
    let hasNew = false;
    for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1) {
      const slot = hashOfStart(text, start);
      hasNew ||= starts[slot] === 0;
      starts[slot] = 1;
    }
    return hasNew;
  }

  /** The lines that are not like any that it was given before. */
  newAmong(lines: readonly Line[]): Line[] {
    if (this.#shapes.size > HELD_SHAPES) this.#shapes.clear();
    return lines.filter(({ text }) => {
      const shape = lineShape(text);
      if (this.#shapes.has(shape)) return false;
      this.#shapes.add(detach(shape));
      return true;
    });
  }
}
