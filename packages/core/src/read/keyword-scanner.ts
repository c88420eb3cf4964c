import { type Batch, type Line, toLine } from "../text/lines.js";

/** A structured log may have `"error": null` or `failed=0` on every line. */
const EMPTY_FIELD = /(?:s|ed|ures)?(?:": ?|=)(?:null|nil|<nil>|None|false|0|""|\[\])(?:[\s,}]|$)/.source;

/**
 * What a line must hold to be read in the middle of a long log. The regex engine skips ahead best over
 * alternatives of like length and letters, so each such group is searched for apart.
 */
const KEYWORDS: readonly RegExp[] = [
  new RegExp(
    `(?:rror|[Ff]ail)(?!${EMPTY_FIELD})|atal|anic|RROR|ERR[!_]|FAIL|ATAL|ANIC|CRITICAL|CONFLICT|SEVERE`,
    "g",
  ),
  /Killed|Aborted|not ok|passed|xception|Traceback|ssertion|not found|No such file|ssion denied|tation fault/g,
  /tatus(?:_?[Cc]ode)?"?[=:] ?5|evel"?[=:] ?"?(?:[56]0|crit|emerg|alert)|" 5\d\d /g,
  /[a-z]:\d+:\d+: /g,
  /[✗✖✘✕●]/g,
];
const ANY_KEYWORD = new RegExp(KEYWORDS.map(({ source }) => source).join("|"));

export function hasErrorKeyword(text: string): boolean {
  return ANY_KEYWORD.test(text);
}

/** Where the lines with a keyword start, in order. */
function keywordLineStarts(text: string): number[] {
  const starts = new Set<number>();
  for (const keyword of KEYWORDS) {
    keyword.lastIndex = 0;
    while (keyword.test(text)) {
      starts.add(text.lastIndexOf("\n", keyword.lastIndex - 1) + 1);
      keyword.lastIndex = text.indexOf("\n", keyword.lastIndex);
    }
  }
  return [...starts].sort((a, b) => a - b);
}

/** Reads a batch in order, making lines only of what is asked for. */
export class KeywordScanner {
  /** The lines with an error keyword. */
  readonly keywordLines: Line[] = [];
  readonly #starts: readonly number[];
  readonly #batch: Batch;

  constructor(batch: Batch) {
    const { text, firstNumber } = batch;
    this.#batch = batch;
    this.#starts = keywordLineStarts(text);
    let offset = 0;
    let number = firstNumber;
    for (const start of this.#starts) {
      for (; offset < start; number += 1) offset = text.indexOf("\n", offset) + 1;
      this.keywordLines.push(toLine(text.slice(start, text.indexOf("\n", start)), number));
    }
  }

  /** Visits the keyword lines, and any other for as long as `wantsMore` says so. */
  walk(visit: (line: Line, hasKeyword: boolean) => void, wantsMore: () => boolean): void {
    const { text, firstNumber } = this.#batch;
    const follow = (from: number, to: number, first: number): void => {
      for (let start = from, number = first; start < to && wantsMore(); number += 1) {
        const end = text.indexOf("\n", start);
        visit(toLine(text.slice(start, end), number), false);
        start = end + 1;
      }
    };
    follow(0, this.#starts[0] ?? text.length, firstNumber);
    for (const [index, line] of this.keywordLines.entries()) {
      visit(line, true);
      const next = text.indexOf("\n", this.#starts[index]) + 1;
      follow(next, this.#starts[index + 1] ?? text.length, line.number + 1);
    }
  }
}
