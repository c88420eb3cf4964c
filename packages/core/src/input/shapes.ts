// A line's shape is its text with numbers and ids blanked. A long run repeats a few shapes, so a line is worth keeping
// only if its shape or one of its values has seldom been seen.

import { SMALL_NUMBERS, scanned, scanShape, VALUE_CLASSES } from "./shape-scan.js";

/** From this many lines on, a shape's values are counted. */
const COUNTED_FROM = 8;
/** The first this many lines of a shape count as new. */
const NEW_IF_PLAIN = 32;
/** Lines that open blocks, such as errors, stay new for longer. */
const NEW_IF_CLAIMED = 200;
/** A class of value counts as new for its first this many lines at one position in a shape. */
const RARE_LINES = 20;
const HELD_SHAPES = 10_000;
const SLOT_BITS = 15;
const COUNTED_SHAPES = 2000;
/** A value can be rare only if another class makes up this share of the values at its position. */
const USUAL_SHARE = 0.9;
/** A position with more classes than this holds a counter or a measurement, not a status. */
const MAX_CLASSES_OF_A_STATUS = 4;

export class Shape {
  readonly hash: number;
  count = 0;
  /** A line of this shape was read, and belonged to no block. */
  isPlain = false;
  /** For each place and class of value, how many lines had it. */
  values: Uint32Array | undefined;

  constructor(hash: number) {
    this.hash = hash;
  }
}

/** Counts the shapes of a run's lines, and the values in them. */
export class ShapeTable {
  /** A hash table of fixed size. A Map would leave a table behind each time that it grew, and raise the peak memory. */
  readonly #slots = new Array<Shape | undefined>(2 ** SLOT_BITS).fill(undefined);
  #heldShapes = 0;
  #countedShapes = 0;
  /** Whether the line counted last has a shape, or a value, that has seldom been seen. */
  isNew = true;

  count(text: string): Shape {
    const hash = scanShape(text);
    const shape = this.#slots[this.#slotOf(hash)] ?? this.#add(hash);
    shape.count += 1;
    if (!shape.values && shape.count >= COUNTED_FROM && this.#countedShapes < COUNTED_SHAPES) {
      shape.values = new Uint32Array(scanned.valueCount * VALUE_CLASSES);
      this.#countedShapes += 1;
    }
    const { values } = shape;
    this.isNew = shape.count <= (shape.isPlain && values ? NEW_IF_PLAIN : NEW_IF_CLAIMED);
    for (let place = 0; values && place < scanned.valueCount; place += 1) {
      const slot = place * VALUE_CLASSES + (scanned.classes[place] as number);
      const count = (values[slot] as number) + 1;
      values[slot] = count;
      this.isNew ||= count <= RARE_LINES;
    }
    return shape;
  }

  /** The slot that holds this shape, or else a free one. */
  #slotOf(hash: number): number {
    const slots = this.#slots;
    let slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (slots[slot] && slots[slot]?.hash !== hash) slot = (slot + 1) % slots.length;
    return slot;
  }

  #add(hash: number): Shape {
    if (this.#heldShapes >= HELD_SHAPES) {
      const counted = this.#slots.filter((shape) => shape?.values) as Shape[];
      this.#slots.fill(undefined);
      for (const shape of counted) this.#slots[this.#slotOf(shape.hash)] = shape;
      this.#heldShapes = counted.length;
    }
    const shape = new Shape(hash);
    this.#slots[this.#slotOf(hash)] = shape;
    this.#heldShapes += 1;
    return shape;
  }
}

/** Whether the line has a value where nearly all of its shape have another, such as one exit code among many zeros. */
export function hasRareValue({ values, count }: Shape, text: string): boolean {
  if (!values || count < NEW_IF_PLAIN) return false;
  scanShape(text);
  const total = count - COUNTED_FROM + 1;
  for (let place = 0; place < scanned.valueCount; place += 1) {
    const own = values[place * VALUE_CLASSES + (scanned.classes[place] as number)] as number;
    if (own > Math.max(1, total * (1 - USUAL_SHARE))) continue;
    let [usual, classes] = [0, 0];
    for (let valueClass = 0; valueClass < VALUE_CLASSES; valueClass += 1) {
      const lines = values[place * VALUE_CLASSES + valueClass] as number;
      if (lines > 0) classes += 1;
      if (valueClass >= 1 && valueClass <= SMALL_NUMBERS) usual = Math.max(usual, lines);
    }
    if (classes <= MAX_CLASSES_OF_A_STATUS && usual >= total * USUAL_SHARE) return true;
  }
  return false;
}
