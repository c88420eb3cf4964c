import { type LineMatcher, type Prepared, prepare } from "../match/matcher.js";
import { admitsInitial } from "../match/needles.js";
import type { Claim, Rival } from "./cursor.js";

interface Test {
  readonly matcher: LineMatcher;
  readonly prepared: Prepared;
  /** Its longest needle, which nearly all lines lack. */
  readonly clue: string;
}

function testsOf({ reading, match = [] }: Rival, initial: string): Test[] {
  const admitted = reading.attempt(() =>
    prepare(match).filter(({ alternative }) => admitsInitial(alternative, initial)),
  );
  return (admitted ?? []).map((prepared) => ({
    matcher: reading.matcher,
    prepared,
    clue: prepared.needles[0] ?? "",
  }));
}

function passesAny(tests: readonly Test[], text: string): boolean {
  for (let index = 0; index < tests.length; index += 1) {
    const { matcher, prepared, clue } = tests[index] as Test;
    if (text.includes(clue) && matcher.matchOne(prepared, text)) return true;
  }
  return false;
}

/**
 * Lines in a row that one noise rule claims, such as passing tests: most of a long run. Such a line changes nothing,
 * so the next one is known to be noise too once the rule matches it and no rival does.
 */
export class Streak {
  readonly #initial: string;
  readonly #own: readonly Test[];
  readonly #rivals: readonly Test[];

  /** It takes only lines that start with `initial`, which rules out most rivals once and for all. */
  constructor(claim: Claim, initial: string, rivals: readonly Rival[]) {
    this.#initial = initial;
    this.#own = testsOf({ reading: claim.reading, match: claim.rule.match }, initial);
    this.#rivals = rivals.flatMap((rival) => testsOf(rival, initial));
  }

  takes(text: string): boolean {
    try {
      return text[0] === this.#initial && !passesAny(this.#rivals, text) && passesAny(this.#own, text);
    } catch {
      // The rule throws again when the line is read in full, and its pattern is then given up on.
      return false;
    }
  }
}
