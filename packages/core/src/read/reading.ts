import { LineMatcher } from "../match/matcher.js";
import type { Pattern, Rule } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { Dossier, type Report } from "./dossier.js";
import type { Draft } from "./draft.js";
import { Territory } from "./territory.js";

/** One pattern at work on one run. */
export class Reading {
  readonly entry: RegisteredPattern;
  readonly matcher: LineMatcher;
  /** Why the pattern was given up on. */
  fault: string | undefined;
  readonly #territory = new Territory();
  /** Opened when first needed: most patterns only wait to be detected. */
  #dossier: Dossier | undefined;

  constructor(entry: RegisteredPattern) {
    this.entry = entry;
    this.matcher = new LineMatcher(entry.origin !== "built-in");
  }

  get pattern(): Pattern {
    return this.entry.pattern;
  }

  get hasClaimed(): boolean {
    return this.#territory.spans.length > 0;
  }

  claim(lineNumber: number, rule: Rule): void {
    this.#territory.extend(lineNumber, this.isTotals(rule));
  }

  /** A tally inside a scope counts along the way. One at the top closes a run of the tool. */
  isTotals(rule: Rule): boolean {
    return rule.kind === "tally" && this.pattern.rules.includes(rule);
  }

  /** Runs a step of this pattern. If it throws, the pattern is given up on and the run goes on without it. */
  attempt<T>(step: () => T): T | undefined {
    return this.fault === undefined ? this.#guard(step) : undefined;
  }

  giveUp(error: unknown): void {
    this.fault = error instanceof Error ? error.message : String(error);
  }

  #guard<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      this.giveUp(error);
      return undefined;
    }
  }

  file(draft: Draft, isUnfinished: boolean): void {
    this.#openDossier().file(draft, isUnfinished);
  }

  /** A pattern that was given up on still reports the problems that it had read. */
  report(): Report | undefined {
    return this.#guard(() => this.#openDossier().report(this.#territory.spans, this.fault === undefined));
  }

  #openDossier(): Dossier {
    this.#dossier ??= new Dossier(this.pattern);
    return this.#dossier;
  }
}
