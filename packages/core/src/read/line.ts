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

/** Lines that were read and not held, by role. `similar` ones were unknown, and like many before them. An `error` opened one. */
export type Skipped = ReadonlyMap<Role | "similar" | "error", number>;

/** What the patterns said of a line. */
export interface Reading {
  /** Its text without a task runner's prefix, or the part of it that a pack kept. */
  readonly body: string;
  readonly role: Role;
  /** The role that it would have if the generic reader were a pack. Absent unless that reader claimed it. */
  readonly genericRole: Role | undefined;
  readonly block: Block | undefined;
}

/** A line that has been read. It does not change again. */
export interface Line extends InputLine, Reading {
  /** Of its body. */
  readonly tone: Tone;
  readonly step: Step | undefined;
  readonly shape: Shape | undefined;
  /** What came between this line and the last that is held before it. */
  readonly skipped: Skipped | undefined;
}

/** Whether the generic reader took it for the first line of an error. */
export function opensError({ genericRole, block, id }: Pick<Line, "genericRole" | "block" | "id">): boolean {
  if (!genericRole || block?.from !== id) return false;
  return block.problem ? block.problem.severity === "error" && block.kind !== "test" : block.kind === "problem";
}
