import { type Numbered, REDRAW_STEP } from "../input/numbered.js";
import type { Shape } from "../input/shapes.js";
import type { Step } from "../input/steps.js";
import type { Span } from "../problem.js";
import { isClean, redrawsOf } from "../text/clean.js";
import type { Block } from "./block-builder.js";

/** What rules see of a line. */
export const RULE_WIDTH = 2000;
/** Colour, as a program that refuses to print an escape character spells it. */
const SPELLED_COLOUR = /\^\[\[[\d;]*[mK]/g;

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
export type Skipped = Map<Role | "similar" | "error", number>;

/** One line on its way through the stages. Each stage fills in its own fields. */
export interface Line extends Numbered {
  /** As it was printed. */
  raw: string;
  /** Without colour, and without the prefixes that the run's lines share. */
  text: string;
  /** The same without a task runner's prefix, or the part of it that a pack kept. */
  body: string;
  role: Role;
  /** The role that it would have if the generic reader were a pack. Absent unless that reader claimed it. */
  genericRole: Role | undefined;
  block: Block | undefined;
  step: Step | undefined;
  shape: Shape | undefined;
  /** Lines of this shape were judged before, and none of its values is new, so the same judgement applies. */
  isFamiliar: boolean;
  /** The rules still read it, but it is not held as evidence, since many like it already are. */
  isCommon: boolean;
  /** What came between this line and the last that is held before it. */
  skipped: Skipped | undefined;
}

export function newLine(number: number, raw: string, text: string, shape?: Shape): Line {
  return {
    number,
    raw,
    text,
    body: text,
    role: "unknown",
    genericRole: undefined,
    block: undefined,
    step: undefined,
    shape,
    isFamiliar: false,
    isCommon: false,
    skipped: undefined,
  };
}

/** A line that holds control characters is one line for each drawing that says something of its own. */
export function linesOf(number: number, raw: string, shape?: Shape): Line[] {
  if (isClean(raw)) return [newLine(number, raw, raw, shape)];
  const texts = redrawsOf(raw.replace(SPELLED_COLOUR, "").replace("\ufeff", ""));
  if (texts.length === 1) return [newLine(number, raw, texts[0] as string, shape)];
  return texts.map((text, index) => newLine(number + index * REDRAW_STEP, text, text));
}

/** The span in the numbers that `pith recall` takes. */
export function inWholeLines<Item extends { readonly span: Span }>(item: Item): Item {
  const { from, to } = item.span;
  return { ...item, span: { from: Math.floor(from), to: Math.floor(to) } };
}

/** Whether the generic reader took it for the first line of an error. */
export function opensError({ genericRole, block, number }: Line): boolean {
  if (!genericRole || block?.from !== number) return false;
  return block.problem
    ? block.problem.severity === "error" && block.kind !== "test"
    : block.kind === "problem";
}
