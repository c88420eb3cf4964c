import { isDistinctive } from "../history/known-text.js";
import { numberedAfter, referenceLine, type Target, withoutNumber } from "./references.js";

/** With fewer characters between its first and last line, a run is not worth making the agent look back. */
export const MIN_SAVED_CHARS = 200;
const MIN_RUN_LINES = 3;
/** A line that stands in more places is looked for in the newest ones alone. */
const MAX_PLACES = 6;

interface Run {
  readonly target: Target;
  /** Its first line among the target's. */
  readonly start: number;
  readonly length: number;
}

/** The lines that the context holds, by their text. */
export class LineIndex {
  readonly #places = new Map<string, Omit<Run, "length">[]>();

  add(target: Target): void {
    if (target.lines.length < MIN_RUN_LINES) return;
    for (const [start, line] of target.lines.entries()) {
      if (!isDistinctive(line)) continue;
      const places = this.#places.get(line) ?? [];
      if (places.unshift({ target, start }) > MAX_PLACES) places.pop();
      this.#places.set(line, places);
    }
  }

  /** The text with each long run of known lines cut to its first line, a reference and its last line. */
  withReferences(text: string): string {
    const lines = text.split("\n");
    const bare = lines.map(withoutNumber);
    const result: string[] = [];
    for (let at = 0; at < lines.length; ) {
      const run = this.#longestRun(lines, bare, at);
      const end = at + (run?.length ?? 1);
      if (
        run &&
        run.length >= MIN_RUN_LINES &&
        lines.slice(at + 1, end - 1).join("\n").length >= MIN_SAVED_CHARS
      ) {
        result.push(
          lines[at] ?? "",
          referenceLine(run.target, run.start + 1, run.length - 2),
          lines[end - 1] ?? "",
        );
        at = end;
      } else {
        result.push(lines[at++] ?? "");
      }
    }
    return result.join("\n");
  }

  /** Line numbers must go up one by one, so that the run can be written again from its first line. */
  #longestRun(lines: readonly string[], bare: readonly string[], at: number): Run | undefined {
    let longest: Run | undefined;
    for (const { target, start } of this.#places.get(bare[at] ?? "") ?? []) {
      let length = 1;
      for (; at + length < lines.length; length++) {
        const known = target.lines[start + length];
        if (known === undefined || lines[at + length] !== numberedAfter(lines[at + length - 1] ?? "", known))
          break;
      }
      if (length > (longest?.length ?? 0)) longest = { target, start, length };
    }
    return longest;
  }
}
