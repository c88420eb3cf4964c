import type { Problem, Severity, Span } from "../classification.js";
import type { Aggregate, Pattern, RuleKind } from "../pack.js";
import { detach } from "../text/size.js";
import type { Draft } from "./draft.js";
import { FailedTests } from "./failed-tests.js";
import { KeptLines } from "./kept-lines.js";
import { Outline, type Section } from "./outline.js";
import { problemsOf } from "./problem.js";
import { ProblemLog } from "./problem-log.js";
import { holds, summarise, Totals, type Value } from "./totals.js";

const KEPT_NOTES = 300;
const KEPT_TALLY_LINES = 5;
const PROBLEM_COUNTS: Readonly<Record<string, readonly Severity[]>> = {
  problem: ["error", "warning"],
  error: ["error"],
  warning: ["warning"],
};

/** All that one pattern made of a run. */
export interface Report {
  readonly pattern: Pattern;
  readonly problems: readonly Problem[];
  /** Lines that named a failed test, where the tool's totals say otherwise. */
  readonly dismissed: readonly Problem[];
  /** Problems that were counted but not held. */
  readonly unheld: Readonly<Record<Severity, number>>;
  readonly notes: readonly string[];
  readonly sections: readonly Section[];
  /** The tool's last lines of totals, as printed. */
  readonly tallyLines: readonly string[];
  readonly tallyCount: number;
  readonly summary: string | undefined;
  readonly checksHold: boolean;
  /** The tool's totals count failures, whatever was or was not parsed. */
  readonly talliedFailures: boolean;
  readonly isIncomplete: boolean;
  /** The stretches of output that its tool printed. */
  readonly spans: readonly Span[];
}

/** The blocks that one pattern has read, sorted into problems, totals, notes and sections. */
export class Dossier {
  readonly #pattern: Pattern;
  readonly #log = new ProblemLog();
  readonly #tests = new FailedTests();
  readonly #totals = new Totals();
  readonly #outline = new Outline();
  readonly #notes = new KeptLines(KEPT_NOTES);
  readonly #noted = new Set<string>();
  #tallyLines: readonly string[] = [];
  #tallyCount = 0;
  #isIncomplete = false;

  constructor(pattern: Pattern) {
    this.#pattern = pattern;
  }

  /** `isUnfinished`: the run failed with this block still open, so a test in it never gave its result. */
  file(draft: Draft, isUnfinished: boolean): void {
    if (draft.isCancelled) return;
    const { kind } = draft.rule;
    if (kind === "section")
      this.#outline.add((draft.fields().title ?? draft.firstLine).trim(), draft.origin.from);
    else if (kind === "tally") this.#fileTally(draft);
    else if (kind === "note" || kind === "incomplete") this.#fileNote(draft);
    else for (const problem of problemsOf(draft)) this.#fileProblem(kind, problem, isUnfinished);
  }

  /** `isWhole`: the pattern read to the end. If it did not, no check holds. */
  report(spans: readonly Span[], isWhole: boolean): Report {
    const { merged, unreported } = this.#tests.mergeInto(this.#log.problems);
    const withAll = this.#weigh([...merged, ...unreported], isWhole);
    // A test can print a line that looks like a failure, or pass on a retry. The tool's own totals decide.
    const without = withAll.checksHold || !this.#tallyCount ? undefined : this.#weigh(merged, isWhole);
    const areDismissed = without?.checksHold === true && without.summary !== undefined;
    return {
      ...(areDismissed ? without : withAll),
      dismissed: areDismissed ? unreported : [],
      pattern: this.#pattern,
      unheld: this.#log.unheld,
      notes: this.#notes.lines,
      sections: this.#outline.sections,
      tallyLines: this.#tallyLines,
      tallyCount: this.#tallyCount,
      talliedFailures: Number(this.#totals.get("sum", "failed") ?? 0) > 0,
      isIncomplete: this.#isIncomplete,
      spans,
    };
  }

  #weigh(
    problems: readonly Problem[],
    isWhole: boolean,
  ): Pick<Report, "problems" | "summary" | "checksHold"> {
    if (this.#tallyCount + problems.length === 0) return { problems, summary: undefined, checksHold: true };
    let printsTwice = false;
    const lookup = (aggregate: Aggregate, name: string): Value => {
      printsTwice ||= aggregate === "distinct";
      return this.#countProblems(problems, aggregate, name) ?? this.#totals.get(aggregate, name);
    };
    const { checks = [], summaries = [] } = this.#pattern;
    const checksHold = isWhole && checks.every((check) => holds(check, lookup));
    const summary = summarise(summaries, lookup);
    return {
      problems: printsTwice ? problems.map((one) => ({ ...one, count: 1 })) : problems,
      summary,
      checksHold,
    };
  }

  #countProblems(problems: readonly Problem[], aggregate: Aggregate, name: string): number | undefined {
    const severities = Object.hasOwn(PROBLEM_COUNTS, name) ? PROBLEM_COUNTS[name] : undefined;
    if (!severities) return undefined;
    const unheld = severities.reduce((total, severity) => total + this.#log.unheld[severity], 0);
    const counted = problems.filter(({ severity }) => severities.includes(severity));
    return counted.reduce((total, { count }) => total + (aggregate === "distinct" ? 1 : count), unheld);
  }

  #fileProblem(kind: RuleKind, problem: Problem, isUnfinished: boolean): void {
    if (kind === "failed") {
      this.#tests.fail(problem);
    } else if (kind === "passed") {
      this.#tests.forget(problem);
    } else if (kind === "test") {
      this.#tests.hold(problem);
      if (isUnfinished) this.#tests.fail({ ...problem, message: "did not finish", lines: [] });
    } else {
      this.#log.add(problem);
    }
  }

  #fileTally(draft: Draft): void {
    this.#totals.add(draft.fields());
    this.#tallyLines = [...this.#tallyLines, detach(draft.firstLine.trim())].slice(-KEPT_TALLY_LINES);
    this.#tallyCount += 1;
  }

  #fileNote(draft: Draft): void {
    this.#isIncomplete ||= draft.rule.kind === "incomplete";
    const { lines } = draft.facts;
    const whole = lines.join("\n");
    if (this.#noted.has(whole)) return;
    if (this.#noted.size < KEPT_NOTES) this.#noted.add(whole);
    for (const line of lines) this.#notes.add(line);
  }
}
