import { includesChoices } from "./literals.js";
import { includesAll, type LineMatcher, type PreparedAlternative } from "./matcher.js";

const START_LENGTH = 3;

/** Many lines, searched as one text: most matchers are then ruled out without being tried on a single line. */
export class MultilineSearch {
  /** Each line has a line feed before and after it. */
  readonly #text: string;
  readonly #starts: ReadonlySet<string>;

  constructor(lines: readonly string[]) {
    this.#text = `\n${lines.join("\n")}\n`;
    this.#starts = new Set(lines.map((line) => line.slice(0, START_LENGTH)));
  }

  /** The index of the first line that any of the alternatives matches, or -1. */
  firstMatch(matcher: LineMatcher, alternatives: readonly PreparedAlternative[]): number {
    const first = Math.min(...alternatives.map((prepared) => this.#offsetOfMatch(matcher, prepared)));
    return Number.isFinite(first) ? this.#text.slice(0, first).split("\n").length - 2 : -1;
  }

  #offsetOfMatch(matcher: LineMatcher, prepared: PreparedAlternative): number {
    const text = this.#text;
    const { leadingText, literals } = prepared;
    const isPossible =
      leadingText.length >= START_LENGTH
        ? this.#starts.has(leadingText.slice(0, START_LENGTH))
        : includesAll(text, literals);
    const searchText = leadingText ? `\n${leadingText}` : (literals[0] ?? "\n");
    let at = isPossible && includesChoices(text, prepared.alternative) ? text.indexOf(searchText) : -1;
    while (at !== -1 && at < text.length - 1) {
      const start = text.lastIndexOf("\n", at) + 1;
      const end = text.indexOf("\n", start);
      if (matcher.matchOne(prepared, text.slice(start, end))) return start;
      at = text.indexOf(searchText, end);
    }
    return Number.POSITIVE_INFINITY;
  }
}
