// A line's shape is its text with each number and id blanked. A long run has few shapes, so what was judged of one line
// holds for the others of its shape, unless one of their values is of a new class.

import { bytesOfLine, SMALL_NUMBERS, scan, scanned, VALUE_CLASSES } from "./scan.js";

/** From this many lines on, a shape's values are counted. */
const COUNTED_FROM = 8;
/** A shape is read in full this many times before it may be passed over. */
const READ_IN_FULL = 32;
/** Lines that open blocks, such as errors, are held as evidence for longer. */
const HELD_IF_CLAIMED = 200;
/** A class of values is rare up to this many lines. */
const RARE_LINES = 20;
const HELD_SHAPES = 10_000;
const COUNTED_SHAPES = 2000;
/** A value is rare where one class has this share of its place. */
const USUAL_SHARE = 0.9;
/** More classes than this are a counter or a measurement. */
const MAX_CLASSES_OF_A_STATUS = 4;

export class Shape {
  count = 0;
  /** What lines of this shape were judged to be, and in which state of the patterns. */
  judgement:
    | { readonly role: "unknown" | "passed" | "routine" | "blank"; readonly state: number }
    | undefined;
  /** For each place and class of value, how many lines had it, and whether one of them was so judged. */
  values: { readonly counts: Uint32Array; readonly isJudged: Uint8Array } | undefined;
}

/** Counts the shapes of a run's lines, and the values in them. */
export class ShapeTable {
  #shapes = new Map<number, Shape>();
  #countedShapes = 0;
  /**
   * Of the line that was counted last. `new`: few lines were like it, in its shape or in one of its values.
   * `familiar`: many were, and they were judged to change nothing. `common`: many were, but each has to be read.
   */
  novelty: "new" | "common" | "familiar" = "new";

  /** Where that line ended. */
  get end(): number {
    return scanned.end;
  }

  count(bytes: Uint8Array, start: number): Shape {
    const hash = scan(bytes, start);
    const shape = this.#shapes.get(hash) ?? this.#add(hash);
    shape.count += 1;
    if (!shape.values && shape.count >= COUNTED_FROM && this.#countedShapes < COUNTED_SHAPES) {
      const size = scanned.valueCount * VALUE_CLASSES;
      shape.values = { counts: new Uint32Array(size), isJudged: new Uint8Array(size) };
      this.#countedShapes += 1;
    }
    const { values } = shape;
    let isNew = shape.count <= (shape.judgement ? READ_IN_FULL : HELD_IF_CLAIMED);
    let isJudged = shape.judgement !== undefined;
    for (let place = 0; values && place < scanned.valueCount; place += 1) {
      const slot = place * VALUE_CLASSES + (scanned.classes[place] as number);
      const count = (values.counts[slot] as number) + 1;
      values.counts[slot] = count;
      isNew ||= count <= RARE_LINES;
      isJudged &&= values.isJudged[slot] === 1;
    }
    this.novelty = isNew ? "new" : isJudged ? "familiar" : "common";
    return shape;
  }

  #add(hash: number): Shape {
    if (this.#shapes.size >= HELD_SHAPES) {
      const counted = new Map<number, Shape>();
      for (const [key, shape] of this.#shapes) if (shape.values) counted.set(key, shape);
      this.#shapes = counted;
    }
    const shape = new Shape();
    this.#shapes.set(hash, shape);
    return shape;
  }
}

/** Notes that this line of the shape changed nothing when it was read in full. */
export function judge(shape: Shape, text: string, judgement: NonNullable<Shape["judgement"]>): void {
  if (!shape.values) return;
  const { isJudged } = shape.values;
  if (shape.judgement?.state !== judgement.state) {
    shape.judgement = judgement;
    isJudged.fill(0);
  }
  if (shape.judgement.role !== judgement.role) return;
  scan(bytesOfLine(text), 0);
  for (let place = 0; place < scanned.valueCount; place += 1)
    isJudged[place * VALUE_CLASSES + (scanned.classes[place] as number)] = 1;
}

/** Whether the line has a value where nearly all of its shape have another, such as one exit code among many zeros. */
export function hasRareValue({ values, count }: Shape, text: string): boolean {
  if (!values || count < READ_IN_FULL) return false;
  scan(bytesOfLine(text), 0);
  const total = count - COUNTED_FROM + 1;
  for (let place = 0; place < scanned.valueCount; place += 1) {
    const own = values.counts[place * VALUE_CLASSES + (scanned.classes[place] as number)] as number;
    if (own > Math.max(1, total * (1 - USUAL_SHARE))) continue;
    const counts = values.counts.subarray(place * VALUE_CLASSES, (place + 1) * VALUE_CLASSES);
    const usual = Math.max(...counts.subarray(1, SMALL_NUMBERS + 1));
    const isStatus = counts.filter((lines) => lines > 0).length <= MAX_CLASSES_OF_A_STATUS;
    if (isStatus && usual >= total * USUAL_SHARE) return true;
  }
  return false;
}
