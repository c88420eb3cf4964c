import type { Problem } from "../classification.js";
import type { RuleKind } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { Ends } from "../text/ends.js";
import type { Numbered } from "../text/lines.js";
import { detach } from "../text/size.js";
import { BlockParser } from "./block-parser.js";
import { hasErrorKeyword } from "./keyword-scanner.js";
import { PatternRun } from "./pattern-run.js";

const HELD_LINES = 6000;
/** An error's detail goes on for some lines after the one with the keyword. */
const FOLLOWING_LINES = 30;
/** What these kinds of rule claim may never be shown. */
const SILENT_KINDS: readonly RuleKind[] = ["noise", "tally", "test", "passed", "within", "section"];

/** Lines that a pattern left out though they look like errors. They are read only if the pattern turns out to be wrong. */
export class SuppressedErrors {
  readonly #lines = new Ends<Numbered>(HELD_LINES);
  /** Most runs are one batch and their patterns are trusted, so these are never looked at. */
  #pending: (readonly Numbered[])[] = [];
  #followUntil = 0;

  add(lines: readonly Numbered[], kind: RuleKind): void {
    if (SILENT_KINDS.includes(kind)) this.#pending.push(lines);
  }

  /** Call between batches: a line that is not filtered keeps its whole batch in memory. */
  filterPending(): void {
    for (const { number, text } of this.#pending.flat()) {
      if (hasErrorKeyword(text)) this.#followUntil = number + FOLLOWING_LINES;
      if (number <= this.#followUntil) this.#lines.push({ number, text: detach(text) });
    }
    this.#pending = [];
  }

  reparse(generic: RegisteredPattern): readonly Problem[] {
    this.filterPending();
    const patternRun = new PatternRun(generic);
    const parser = new BlockParser(undefined);
    let expected = 0;
    for (const line of this.#lines.items) {
      if (line.number !== expected) parser.close();
      if (!parser.continueOpen(line)) parser.start(line, [patternRun]);
      expected = line.number + 1;
    }
    parser.close();
    return patternRun.report()?.problems ?? [];
  }
}
