// The pieces of a report in text.
import type { UnknownToolAdvice } from "@pith/runtime/internal";
import { formatSize, formatTable } from "@pith/store";
import { paint } from "./colour.js";

const BAR_WIDTH = 24;

export const count = (value: number): string => value.toLocaleString("en-US");
export const percent = (part: number, whole: number): string =>
  whole ? `${Math.round((100 * part) / whole)}%` : "-";

export function bar(value: number, largest: number): string {
  return "█".repeat(Math.ceil((BAR_WIDTH * Math.max(0, value)) / largest));
}

/** A table under its heading, or no lines at all if it has no rows. */
export function section(heading: string[], rows: string[][], numberColumns: number[]): string[] {
  if (rows.length === 0) return [];
  const [first = "", ...rest] = formatTable([heading, ...rows], numberColumns);
  return ["", paint("bold", first), ...rest];
}

export function adviceOn({ packs }: UnknownToolAdvice): string {
  return packs.length > 0 ? `add or enable ${packs.join(" or ")}` : "";
}

export function unknownSection(tools: readonly UnknownToolAdvice[]): string[] {
  const rows = tools.map((unknown) => [
    unknown.tool,
    count(unknown.runs),
    formatSize(unknown.bytes),
    adviceOn(unknown),
  ]);
  return section(["Known to no pack", "runs", "output"], rows, [1, 2]);
}
