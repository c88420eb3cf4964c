import type { Problem } from "../classification.js";
import type { RuleKind } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { Ends } from "../text/ends.js";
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
  readonly #lines = new Ends<{ readonly number: number; readonly text: string }>(HELD_LINES);
  #followUntil = 0;

  consider(number: number, text: string, kind: RuleKind): void {
    if (!SILENT_KINDS.includes(kind)) return;
    if (showsTrouble(text)) this.#followUntil = number + FOLLOWING_LINES;
    if (number <= this.#followUntil) this.#lines.push({ number, text: detach(text) });
  }

  readWith(generic: RegisteredPattern): readonly Problem[] {
    const reading = new Reading(generic);
    const cursor = new Cursor(undefined);
    let expected = 0;
    for (const { number, text } of this.#lines.items) {
      if (number !== expected) cursor.close();
      if (!cursor.carryOn(number, text)) cursor.start(number, text, [reading]);
      expected = number + 1;
    }
    cursor.close();
    return reading.report()?.problems ?? [];
  }
}
