import type { Aggregate, Pattern, RuleKind } from "../pack.js";
import type { Problem, Severity, Span } from "../problem.js";
import { isError } from "../problem-kinds.js";
import { Ends } from "../text/ends.js";
import { detach } from "../text/size.js";
import type { BlockBuilder } from "./block-builder.js";
import { FailedTests } from "./failed-tests.js";
import { Outline, type Section } from "./outline.js";
import { problemsOf } from "./problem.js";
import { ProblemSet } from "./problem-set.js";
import { type Lookup, passes, summarise, Totals, type Value } from "./totals.js";

const KEPT_NOTES = 300;
const KEPT_TALLY_LINES = 5;
const PROBLEM_COUNTS: Readonly<Record<string, readonly Severity[]>> = {
  problem: ["error", "warning"],
  error: ["error"],
  warning: ["warning"],
};

/** Lines that are shown as a tool printed them. */
export interface Note {
  readonly lines: readonly string[];
  readonly span: Span;
}

/** What one pattern found in a run. */
export interface PatternReport {
  readonly pattern: Pattern;
  readonly problems: readonly Problem[];
  /** Problems that were counted but not kept, to bound memory. */
  readonly overflow: Readonly<Record<Severity, number>>;
  readonly notes: readonly Note[];
  readonly sections: readonly Section[];
  /** The tool's last lines of totals, as printed. */
  readonly tallyLines: readonly Note[];
  readonly tallyCount: number;
  readonly summary: string | undefined;
  readonly checksHold: boolean;
  /** The values that its checks saw. Absent when it read nothing to check. */
  readonly lookup?: Lookup;
  /** The tool's totals count failures, whatever was or was not parsed. */
  readonly talliedFailures: boolean;
  readonly isIncomplete: boolean;
  /** The stretches of output that its tool printed. */
  readonly spans: readonly Span[];
}

/** Sorts the blocks that one pattern has read into problems, totals, notes and sections. */
export class ReportBuilder {
  readonly #pattern: Pattern;
  readonly #problems = new ProblemSet();
  readonly #tests = new FailedTests();
  readonly #totals = new Totals();
  readonly #outline = new Outline();
  readonly #notes = new Ends<Note>(KEPT_NOTES);
  readonly #noted = new Set<string>();
  #tallyLines: readonly Note[] = [];
  #tallyCount = 0;
  #isIncomplete = false;

  constructor(pattern: Pattern) {
    this.#pattern = pattern;
  }

  /** `isUnfinished`: the run failed with this block still open, so a test in it never gave its result. */
  addBlock(builder: BlockBuilder, isUnfinished: boolean): void {
    if (builder.block.isCancelled) return;
    const { kind } = builder.rule;
    if (kind === "section")
      this.#outline.add((builder.fields().title ?? builder.firstLine).trim(), builder.block.from);
    else if (kind === "tally") this.#addTally(builder);
    else if (kind === "note" || kind === "incomplete") this.#addNote(builder);
    else for (const problem of problemsOf(builder)) this.#addProblem(kind, problem, isUnfinished);
  }

  /** `isWhole`: the pattern read to the end. If it did not, no check holds. */
  report(spans: readonly Span[], isWhole: boolean): PatternReport {
    const { merged, unreported } = this.#tests.mergeInto(this.#problems.problems);
    // If the full reports cover every failure in the totals, a bare name above them is one of those, spelled
    // differently.
    const reported = merged.filter(isError).reduce((total, { count }) => total + count, 0);
    const areAllReported = this.#talliedFailures > 0 && reported >= this.#talliedFailures;
    const isAnotherSpelling = ({ message, span }: Problem): boolean =>
      areAllReported && message === "" && span.to < (merged[0]?.span.from ?? 0);
    const withAll = this.#evaluate(
      [...merged, ...unreported.filter((one) => !isAnotherSpelling(one))],
      isWhole,
    );
    // A test can print a line that looks like a failure, or pass on a retry. The tool's own totals decide.
    const without = withAll.checksHold || !this.#tallyCount ? undefined : this.#evaluate(merged, isWhole);
    const areUncounted = without?.checksHold === true && without.summary !== undefined;
    return {
      ...(areUncounted ? without : withAll),
      pattern: this.#pattern,
      overflow: this.#overflow,
      notes: this.#notes.items,
      sections: this.#outline.sections,
      tallyLines: this.#tallyLines,
      tallyCount: this.#tallyCount,
      talliedFailures: this.#talliedFailures > 0,
      isIncomplete: this.#isIncomplete,
      spans,
    };
  }

  get #talliedFailures(): number {
    return Number(this.#totals.get("sum", "failed") ?? 0);
  }

  get #overflow(): PatternReport["overflow"] {
    const { error, warning } = this.#problems.overflow;
    // Take the larger count, not the sum: a failed test that also has a report is in both.
    return { error: Math.max(error, this.#tests.overflow), warning };
  }

  #evaluate(
    problems: readonly Problem[],
    isWhole: boolean,
  ): Pick<PatternReport, "problems" | "summary" | "checksHold" | "lookup"> {
    if (this.#tallyCount + problems.length === 0) return { problems, summary: undefined, checksHold: true };
    let printsTwice = false;
    const lookup = (aggregate: Aggregate, name: string): Value => {
      printsTwice ||= aggregate === "distinct";
      return this.#countProblems(problems, aggregate, name) ?? this.#totals.get(aggregate, name);
    };
    const { checks = [], summaries = [] } = this.#pattern;
    const checksHold = isWhole && checks.every((check) => passes(check, lookup));
    const summary = summarise(summaries, lookup);
    return {
      problems: printsTwice ? problems.map((one) => ({ ...one, count: 1 })) : problems,
      summary,
      checksHold,
      lookup,
    };
  }

  #countProblems(problems: readonly Problem[], aggregate: Aggregate, name: string): number | undefined {
    const severities = Object.hasOwn(PROBLEM_COUNTS, name) ? PROBLEM_COUNTS[name] : undefined;
    if (!severities) return undefined;
    const overflow = severities.reduce((total, severity) => total + this.#overflow[severity], 0);
    const counted = problems.filter(({ severity }) => severities.includes(severity));
    return counted.reduce((total, { count }) => total + (aggregate === "distinct" ? 1 : count), overflow);
  }

  #addProblem(kind: RuleKind, problem: Problem, isUnfinished: boolean): void {
    if (kind === "failed") {
      this.#tests.fail(problem);
    } else if (kind === "passed") {
      this.#tests.forget(problem);
    } else if (kind === "test") {
      this.#tests.hold(problem);
      if (isUnfinished) this.#tests.fail({ ...problem, message: "did not finish", lines: [] });
    } else {
      this.#problems.add(problem);
    }
  }

  #addTally(builder: BlockBuilder): void {
    this.#totals.add(builder.fields());
    const note = {
      lines: [detach(builder.firstLine.trim())],
      span: { from: builder.block.from, to: builder.to },
    };
    this.#tallyLines = [...this.#tallyLines, note].slice(-KEPT_TALLY_LINES);
    this.#tallyCount += 1;
  }

  #addNote(builder: BlockBuilder): void {
    this.#isIncomplete ||= builder.rule.kind === "incomplete";
    const { lines } = builder.facts;
    const whole = lines.join("\n");
    if (this.#noted.has(whole)) return;
    if (this.#noted.size < KEPT_NOTES) this.#noted.add(whole);
    this.#notes.push({ lines, span: { from: builder.block.from, to: builder.to } });
  }
}
