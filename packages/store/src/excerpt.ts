import type { Line } from "./output.js";
import type { StoredRun } from "./runs.js";

const LONGEST_HIT = 400;
const BEFORE_MATCH = 120;

export interface ExcerptLine extends Line {
  /** False for a line that is only context. */
  readonly match: boolean;
}

export interface Excerpt {
  readonly run: StoredRun;
  readonly lines: readonly ExcerptLine[];
}

export interface Recalled {
  /** For the agent: within the cap, and it says how to go on. */
  readonly text: string;
  /** The same lines as data. Empty when nothing was found. */
  readonly excerpts: readonly Excerpt[];
}

/** Room kept back from the cap for the lines that open and close an answer. */
const FRAME_BYTES = 512;

/** Bytes that are still free in an answer. */
export class ByteBudget {
  #left: number;

  constructor(cap: number) {
    this.#left = Math.max(cap - FRAME_BYTES, cap / 2);
  }

  get left(): number {
    return Math.floor(this.#left);
  }

  /** Spends the room for these lines, or nothing if they do not all fit. */
  take(...lines: string[]): boolean {
    const size = lines.reduce((total, line) => total + Buffer.byteLength(line) + 1, 0);
    if (size > this.#left) return false;
    this.#left -= size;
    return true;
  }
}

/** Shortens a long line to the part around `position`. */
export function clipAround(text: string, position = 0): string {
  if (text.length <= LONGEST_HIT) return text;
  const from = Math.max(0, Math.min(position - BEFORE_MATCH, text.length - LONGEST_HIT));
  const to = from + LONGEST_HIT;
  const middle = text.slice(from, to).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${from > 0 ? "…" : ""}${middle}${to < text.length ? "…" : ""}`;
}

/** As grep prints it: a colon after the number of a match, a dash for context. */
export function numbered({ number, text, match }: ExcerptLine): string {
  return `${number}${match ? ":" : "-"} ${text}`.trimEnd();
}

export function joinLines(lines: readonly (string | false | undefined)[]): string {
  return `${lines.filter((line) => typeof line === "string").join("\n")}\n`;
}
