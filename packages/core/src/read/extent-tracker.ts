import type { LineMatcher } from "../match/matcher.js";
import type { Extent } from "../pack.js";
import { indentOf } from "../text/clean.js";

/** `last` is inside, and the end. `outside` is the first line after. */
type Position = "inside" | "last" | "outside";

/** Follows an extent, line by line, from the line that opened it. */
export class ExtentTracker {
  readonly #extent: Extent;
  readonly #matcher: LineMatcher;
  readonly #indent: number;
  #lines = 0;
  #isPast = false;

  constructor(extent: Extent, matcher: LineMatcher, firstLine: string) {
    this.#extent = extent;
    this.#matcher = matcher;
    this.#indent = indentOf(firstLine);
  }

  /** It waits for an end line, which a crash may never print. */
  get isOpenEnded(): boolean {
    const { indented, until, through, past } = this.#extent;
    return !indented && !this.#extent.while && (until ?? through ?? past) !== undefined;
  }

  /** Its end line may never come, so it has a limit too. */
  get hasFallbackEnd(): boolean {
    return this.isOpenEnded && (this.#extent.lines ?? this.#extent.past) !== undefined;
  }

  positionOf(text: string): Position {
    const { indented, until, through, past, lines } = this.#extent;
    if (this.#isPast && text === "") return "outside";
    if (past && this.#matcher.match(past, text)) this.#isPast = true;
    if (through && this.#matcher.match(through, text)) return "last";
    if (this.#matcher.match(until, text)) return "outside";
    if (indented || this.#extent.while) {
      const isIndented = indented && (text === "" || indentOf(text) > this.#indent);
      if (!isIndented && !this.#matcher.match(this.#extent.while, text)) return "outside";
    }
    this.#lines += 1;
    return this.#lines === lines ? "last" : "inside";
  }
}

export function extendsBelow(extent: Extent | undefined): extent is Extent {
  return extent !== undefined && Object.keys(extent).some((clause) => clause !== "above");
}
