import { explain } from "@pith/core";
import { lineShape } from "@pith/core/internal";
import { errorLines } from "./error-lines.js";
import type { Recording } from "./recording.js";

const LINE_WIDTH = 400;
const LINES_AT_EACH_END = 25;
const LINES_AROUND_AN_ERROR = 8;
const LINES_OF_A_SHAPE = 3;

/** The indexes of the lines, ordered by how much a pattern's author needs to see them. */
function byImportance(lines: readonly string[], errors: ReadonlySet<string>): number[] {
  const all = [...lines.keys()];
  const atErrors = all.filter((index) => errors.has(lines[index]?.trim() ?? ""));
  const firstOfEach = [...new Map(atErrors.toReversed().map((index) => [lines[index], index])).values()];
  const around = firstOfEach.flatMap((index) =>
    all.slice(Math.max(0, index - 2), index + LINES_AROUND_AN_ERROR),
  );
  const seen = new Map<string, number>();
  const novel = all.filter((index) => {
    const shape = lineShape(lines[index] ?? "");
    seen.set(shape, (seen.get(shape) ?? 0) + 1);
    return (seen.get(shape) ?? 0) <= LINES_OF_A_SHAPE;
  });
  const ends = [...all.slice(-LINES_AT_EACH_END), ...all.slice(0, LINES_AT_EACH_END)];
  return [...new Set([...firstOfEach, ...ends, ...around, ...novel])];
}

/** The output in about `budget` characters, with each gap marked. */
export function excerptOf(recording: Recording, budget: number): string {
  const whole = explain(recording).lines.map(({ text }) => text);
  const lines = whole.map((text) => text.slice(0, LINE_WIDTH));
  const errors = new Set(errorLines(recording).map((line) => line.trim()));
  let room = budget;
  const chosen = byImportance(whole, errors).filter((index) => {
    room -= (lines[index]?.length ?? 0) + 1;
    return room > 0;
  });
  const inOrder = [...chosen.sort((a, b) => a - b), lines.length];
  const parts = inOrder.flatMap((index, position) => {
    const skipped = index - (inOrder[position - 1] ?? -1) - 1;
    return [...(skipped > 0 ? [`[… ${skipped} lines left out]`] : []), ...lines.slice(index, index + 1)];
  });
  return parts.join("\n");
}
