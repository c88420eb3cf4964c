import { LineMatcher } from "../match/matcher.js";
import type { Matcher, Rule, RuleKind } from "../pack.js";

/** The lists of `patterns/words.pat`. */
export class Words {
  readonly #matcher = new LineMatcher(false);
  readonly #trouble: Matcher;
  readonly #failed: Matcher;
  readonly #doubt: Matcher;
  readonly #passed: Matcher;

  constructor(rules: readonly Rule[]) {
    const list = (kind: RuleKind): Matcher => rules.flatMap((rule) => (rule.kind === kind ? rule.match : []));
    this.#trouble = list("problem");
    this.#failed = list("note");
    this.#doubt = list("warning");
    this.#passed = list("noise");
  }

  saysTrouble(text: string): boolean {
    return this.#matcher.match(this.#trouble, text) !== undefined;
  }

  saysFailed(text: string): boolean {
    return this.#matcher.match(this.#failed, text) !== undefined;
  }

  saysDoubt(text: string): boolean {
    return this.#matcher.match(this.#doubt, text) !== undefined;
  }

  saysPassed(text: string): boolean {
    return this.#matcher.match(this.#passed, text) !== undefined;
  }
}
