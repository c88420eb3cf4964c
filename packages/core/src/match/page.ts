import { holdsAll, type LineMatcher, type Prepared } from "./matcher.js";
import { holdsChoices } from "./needles.js";

const START_LENGTH = 3;

/** Many lines, searched as one text: most matchers are then ruled out without meeting a single line. */
export class Page {
  /** Each line has a line feed before and after it. */
  readonly #text: string;
  readonly #starts: ReadonlySet<string>;

  constructor(lines: readonly string[]) {
    this.#text = `\n${lines.join("\n")}\n`;
    this.#starts = new Set(lines.map((line) => line.slice(0, START_LENGTH)));
  }

  /** The index of the first line that any of the alternatives matches, or -1. */
  firstMatch(matcher: LineMatcher, alternatives: readonly Prepared[]): number {
    const first = Math.min(...alternatives.map((prepared) => this.#offsetOfMatch(matcher, prepared)));
    return Number.isFinite(first) ? this.#text.slice(0, first).split("\n").length - 2 : -1;
  }

  #offsetOfMatch(matcher: LineMatcher, prepared: Prepared): number {
    const text = this.#text;
    const { opening, needles } = prepared;
    const isPossible =
      opening.length >= START_LENGTH
        ? this.#starts.has(opening.slice(0, START_LENGTH))
        : holdsAll(text, needles);
    const clue = opening ? `\n${opening}` : (needles[0] ?? "\n");
    let at = isPossible && holdsChoices(text, prepared.alternative) ? text.indexOf(clue) : -1;
    while (at !== -1 && at < text.length - 1) {
      const start = text.lastIndexOf("\n", at) + 1;
      const end = text.indexOf("\n", start);
      if (matcher.matchOne(prepared, text.slice(start, end))) return start;
      at = text.indexOf(clue, end);
    }
    return Number.POSITIVE_INFINITY;
  }
}
