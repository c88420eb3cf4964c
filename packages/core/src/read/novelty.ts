import type { Batch, Line } from "../text/lines.js";
import { lineShape } from "../text/shape.js";
import { detach } from "../text/size.js";

const OPENING_LENGTH = 3;
const OPENING_SLOTS = 2 ** 16;
const HELD_SHAPES = 5000;
const LINE_FEED = 10;
const ZERO = 48;
const NINE = 57;

/** A hash of a line's first characters, in which all digits are alike. */
function openingAt(text: string, start: number): number {
  let hash = 0;
  for (let index = start; index < start + OPENING_LENGTH; index += 1) {
    const code = text.charCodeAt(index);
    if (code === LINE_FEED) break;
    hash = hash * 131 + (code >= ZERO && code <= NINE ? ZERO : code);
  }
  return hash % OPENING_SLOTS;
}

/** Tells where a long run stops repeating itself: a tool's report in the middle of a log looks like nothing before it. */
export class Novelty {
  readonly #openings = new Uint8Array(OPENING_SLOTS);
  readonly #shapes = new Set<string>();

  /** Whether some line starts as none in the batches that it was given before. */
  hasNewOpening({ text }: Batch): boolean {
    const openings = this.#openings;
    let hasNew = false;
    for (let start = 0; start < text.length; start = text.indexOf("\n", start) + 1) {
      const opening = openingAt(text, start);
      hasNew ||= openings[opening] === 0;
      openings[opening] = 1;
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
