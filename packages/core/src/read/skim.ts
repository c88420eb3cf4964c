import { type Batch, type Line, toLine } from "../text/lines.js";

function anyOf(regexes: readonly RegExp[], flags: string): RegExp {
  return new RegExp(regexes.map(({ source }) => source).join("|"), flags);
}

const WORDS: readonly RegExp[] = [
  /rror|RROR|ERR[!_]|[Ff]ail|FAIL|atal|ATAL|anic|ANIC/,
  /xception|Traceback|CRITICAL|ssertion|CONFLICT/,
  /not found|No such file|ssion denied|tation fault/,
  /SEVERE|Killed|Aborted|not ok|passed/,
  /tatus(?:_?[Cc]ode)?"?[=:] ?5|evel": ?[56]0|" 5\d\d /,
];

/**
 * What a line must hold to be read in the middle of a long log. The regex engine skips ahead over words,
 * but not once a short or open-ended alternative is among them, so those are searched for apart.
 */
const SIGNS: readonly RegExp[] = [anyOf(WORDS, "g"), /[a-z]:\d+:\d+: /g, /[✗✖✘✕●]/g];
const ANY_SIGN = anyOf(SIGNS, "");

export function showsTrouble(text: string): boolean {
  return ANY_SIGN.test(text);
}

/** Reads a batch in order, making lines only of what is asked for. */
export class Skimmer {
  /** Where the lines that hold a sign of trouble start. */
  readonly #starts: readonly number[];
  readonly #batch: Batch;

  constructor(batch: Batch) {
    const { text } = batch;
    const starts = new Set<number>();
    for (const sign of SIGNS) {
      sign.lastIndex = 0;
      while (sign.test(text)) {
        starts.add(text.lastIndexOf("\n", sign.lastIndex - 1) + 1);
        sign.lastIndex = text.indexOf("\n", sign.lastIndex);
      }
    }
    this.#starts = [...starts].sort((a, b) => a - b);
    this.#batch = batch;
  }

  /** The lines with a sign of trouble, and any other while `wantsMore` says so. */
  *lines(wantsMore: () => boolean): Generator<Line> {
    const { text, firstNumber } = this.#batch;
    let next = 0;
    for (let start = 0, number = firstNumber; start < text.length; number += 1) {
      const isWanted = start === this.#starts[next] || wantsMore();
      if (!isWanted && next === this.#starts.length) return;
      if (start === this.#starts[next]) next += 1;
      const end = text.indexOf("\n", start);
      if (isWanted) yield toLine(text.slice(start, end), number);
      start = end + 1;
    }
  }
}
