import type { Problem } from "../classification.js";
import type { RuleKind } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { Ends } from "../text/ends.js";
import type { Numbered } from "../text/lines.js";
import { detach } from "../text/size.js";
import { Cursor } from "./cursor.js";
import { Reading } from "./reading.js";
import { showsTrouble } from "./skim.js";

const HELD_LINES = 6000;
/** A report goes on for some lines after the one that shows trouble. */
const FOLLOWING_LINES = 30;
/** What these kinds of rule claim may never be shown. */
const SILENT_KINDS: readonly RuleKind[] = ["noise", "tally", "test", "passed", "within", "section"];

/** Lines that a pattern left out though they show trouble. They are read only if the pattern turns out to be wrong. */
export class Doubts {
  readonly #lines = new Ends<Numbered>(HELD_LINES);
  /** Most runs are one batch and leave no doubt, so these are never looked at. */
  #unsifted: (readonly Numbered[])[] = [];
  #followUntil = 0;

  consider(lines: readonly Numbered[], kind: RuleKind): void {
    if (SILENT_KINDS.includes(kind)) this.#unsifted.push(lines);
  }

  /** Call between batches: a line that is not sifted keeps its whole batch in memory. */
  sift(): void {
    for (const { number, text } of this.#unsifted.flat()) {
      if (showsTrouble(text)) this.#followUntil = number + FOLLOWING_LINES;
      if (number <= this.#followUntil) this.#lines.push({ number, text: detach(text) });
    }
    this.#unsifted = [];
  }

  readWith(generic: RegisteredPattern): readonly Problem[] {
    this.sift();
    const reading = new Reading(generic);
    const cursor = new Cursor(undefined);
    let expected = 0;
    for (const line of this.#lines.items) {
      if (line.number !== expected) cursor.close();
      if (!cursor.carryOn(line)) cursor.start(line, [reading]);
      expected = line.number + 1;
    }
    cursor.close();
    return reading.report()?.problems ?? [];
  }
}
