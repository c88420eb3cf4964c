import type { RecordRow } from "../input/records/row.js";
import type { Shape } from "../input/shapes.js";
import type { InputLine } from "../input/split.js";
import type { Step } from "../input/steps.js";
import type { Block } from "./block-builder.js";
import type { Tone } from "./words.js";

/**
 * What the patterns made of a line.
 * - `unknown`: no pack claimed it. The generic reader may have put it in a block.
 * - `passed`, `routine`, `frame`: a passing test, other noise, and a frame of a library.
 * - `printed`: a test printed it, and the test may have passed.
 * - `reported`: it went into a field of a pack's problem.
 * - `detail`: it is part of a pack's problem or note, which may have no room for it.
 */
export type Role = "blank" | "unknown" | "passed" | "routine" | "frame" | "printed" | "reported" | "detail";

/**
 * Counts of the lines that were read and then discarded, by role. `similar` counts unknown lines that resembled many
 * earlier ones, and `error` counts lines that started an error.
 */
export type Skipped = ReadonlyMap<Role | "similar" | "error", number>;

/** What the patterns said of a line. */
export interface Reading {
  /** Its text without a task runner's prefix, or the part of it that a pack kept. */
  readonly body: string;
  /** The tone of `body`. */
  readonly tone: Tone;
  readonly role: Role;
  /** The role that it would have if the generic reader were a pack. Absent unless that reader claimed it. */
  readonly genericRole: Role | undefined;
  readonly block: Block | undefined;
}

/** What is known of a line from outside its text. */
interface Setting {
  /** The record of a document that it was written for. */
  readonly row: RecordRow | undefined;
  readonly step: Step | undefined;
  readonly shape: Shape | undefined;
  /** The lines that were discarded just before this one. */
  readonly skipped: Skipped | undefined;
}

/** A line that has been read. It does not change again. */
export class Line implements InputLine, Reading, Setting {
  readonly id: number;
  readonly raw: string;
  readonly text: string;
  readonly body: string;
  readonly role: Role;
  readonly genericRole: Role | undefined;
  readonly block: Block | undefined;
  readonly tone: Tone;
  readonly row: RecordRow | undefined;
  readonly step: Step | undefined;
  readonly shape: Shape | undefined;
  readonly skipped: Skipped | undefined;

  constructor(input: InputLine, reading: Reading, setting: Setting) {
    this.id = input.id;
    this.raw = input.raw;
    this.text = input.text;
    this.body = reading.body;
    this.role = reading.role;
    this.genericRole = reading.genericRole;
    this.block = reading.block;
    this.tone = reading.tone;
    this.row = setting.row;
    this.step = setting.step;
    this.shape = setting.shape;
    this.skipped = setting.skipped;
  }
}

/** Whether the generic reader took it for the first line of an error. */
export function opensError({ genericRole, block, id }: Pick<Line, "genericRole" | "block" | "id">): boolean {
  if (!genericRole || block?.from !== id) return false;
  return block.problem
    ? block.problem.severity === "error" && block.kind !== "test"
    : block.kind === "problem";
}
