import { type LineMatcher, type Prepared, prepare } from "../match/matcher.js";
import { admitsInitial } from "../match/needles.js";
import type { Matcher } from "../pack.js";
import type { Reading } from "./reading.js";

/** A matcher of some pattern's that is tried on each line. */
export interface Contender {
  readonly reading: Reading;
  readonly match: Matcher | undefined;
}

interface Test {
  readonly matcher: LineMatcher;
  readonly prepared: Prepared;
  /** Its longest needle, which nearly all lines lack. */
  readonly clue: string;
}

function testsOf({ reading, match = [] }: Contender, initial: string): Test[] {
  const admitted = reading.attempt(() =>
    prepare(match).filter(({ alternative }) => admitsInitial(alternative, initial)),
  );
  const { matcher } = reading;
  return (admitted ?? []).map((prepared) => ({ matcher, prepared, clue: prepared.needles[0] ?? "" }));
}

/** Tells whether any of many matchers matches a line. It opens no block and captures nothing, so it is quick. */
export class Sieve {
  readonly #contenders: readonly Contender[];
  /** By the code of a line's first character. */
  readonly #byInitial: (readonly Test[] | undefined)[] = [];

  constructor(contenders: readonly Contender[]) {
    this.#contenders = contenders;
  }

  /** Absent when a matcher threw. It throws again when the line is read, and its pattern is then given up on. */
  catches(text: string): boolean | undefined {
    const code = text === "" ? 0 : text.charCodeAt(0);
    const tests = this.#byInitial[code] ?? this.#gather(code, text.charAt(0));
    try {
      for (let index = 0; index < tests.length; index += 1) {
        const { matcher, prepared, clue } = tests[index] as Test;
        if (text.includes(clue) && matcher.matchOne(prepared, text)) return true;
      }
      return false;
    } catch {
      return undefined;
    }
  }

  #gather(code: number, initial: string): readonly Test[] {
    const tests = this.#contenders.flatMap((contender) => testsOf(contender, initial));
    this.#byInitial[code] = tests;
    return tests;
  }
}
