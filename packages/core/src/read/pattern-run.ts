import { LineMatcher } from "../match/matcher.js";
import type { Pattern, Rule } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import type { BlockBuilder } from "./block-builder.js";
import { ClaimedSpans } from "./claimed-spans.js";
import { type PatternReport, ReportBuilder } from "./report-builder.js";

const MAX_REPORTS = 50;

/** The state of one pattern during one run. */
export class PatternRun {
  readonly entry: RegisteredPattern;
  readonly matcher: LineMatcher;
  /** Why the pattern was disabled. */
  fault: string | undefined;
  #claimed = new ClaimedSpans();
  readonly #earlierReports: PatternReport[] = [];
  /** Made when first needed: most patterns are never detected. */
  #reportBuilder: ReportBuilder | undefined;

  constructor(entry: RegisteredPattern) {
    this.entry = entry;
    this.matcher = new LineMatcher(entry.origin !== "built-in");
  }

  get pattern(): Pattern {
    return this.entry.pattern;
  }

  get hasClaimed(): boolean {
    return this.#claimed.spans.length + this.#earlierReports.length > 0;
  }

  claim(id: number, rule: Rule): void {
    this.#claimed.extend(id, this.isTotals(rule));
  }

  /** A tally inside a scope is a subtotal. One outside every scope means that the tool has finished. */
  isTotals(rule: Rule): boolean {
    return rule.kind === "tally" && this.pattern.rules.includes(rule);
  }

  /** Runs a step of this pattern. If it throws, the pattern is disabled and the run goes on without it. */
  attempt<T>(step: () => T): T | undefined {
    return this.fault === undefined ? this.#guard(step) : undefined;
  }

  disable(error: unknown): void {
    this.fault = error instanceof Error ? error.message : String(error);
  }

  #guard<T>(step: () => T): T | undefined {
    try {
      return step();
    } catch (error) {
      this.disable(error);
      return undefined;
    }
  }

  addBlock(builder: BlockBuilder, isUnfinished: boolean): void {
    this.#getReportBuilder().addBlock(builder, isUnfinished);
  }

  /** Ends the current report. Later lines start a new one, with its own totals and checks. */
  endReport(): void {
    if (this.#claimed.spans.length === 0 || this.#earlierReports.length >= MAX_REPORTS) return;
    const report = this.#report();
    if (report) this.#earlierReports.push(report);
    this.#claimed = new ClaimedSpans();
    this.#reportBuilder = undefined;
  }

  /** A pattern that was disabled still reports the problems that it had read. */
  reports(): PatternReport[] {
    const isEmpty = this.#claimed.spans.length === 0 && this.#earlierReports.length > 0;
    const latest = isEmpty ? undefined : this.#report();
    return latest ? [...this.#earlierReports, latest] : [...this.#earlierReports];
  }

  #report(): PatternReport | undefined {
    return this.#guard(() => this.#getReportBuilder().report(this.#claimed.spans, this.fault === undefined));
  }

  #getReportBuilder(): ReportBuilder {
    this.#reportBuilder ??= new ReportBuilder(this.pattern);
    return this.#reportBuilder;
  }
}
