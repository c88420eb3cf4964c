import type { Problem } from "../problem.js";
import { mergeMentions } from "../problem-kinds.js";
import { KeptLines } from "./kept-lines.js";

const HELD_TESTS = 2000;
const HELD_LINES = 24;
const HELD_FAILURES = 20_000;
const NAME_SEPARATOR = /::|[./#]| [>›»] | /;
const CHILD_SEPARATOR = /\/| [>›»] /g;

/** `a/b.py::Suite::test` and `Suite.test` are one test: a name is its parts, and may lack the leading ones. */
function suffixesOf({ name = "", stream = "", step = "" }: Problem): string[] {
  const parts = name.split(NAME_SEPARATOR).filter((part) => part !== "");
  return parts.map((_, start) => `${stream} ${step}\n${parts.slice(start).join(" ")}`);
}

function keyOf(problem: Problem): string {
  return suffixesOf(problem)[0] ?? `line ${problem.span.from}`;
}

function append(lists: Map<string, number[]>, key: string, item: number): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

function hasDetail({ message, file, lines, source, printed }: Problem): boolean {
  return message !== "" || file !== undefined || lines.length + source.length + printed.length > 0;
}

function reportOf({ file, line, message }: Problem): string {
  return [file, line, message].join("\n");
}

/** Two tests may share a name. They are told apart when each has a report of its own. */
function areDifferentReports(one: Problem, other: Problem): boolean {
  const areFull = [one, other].every(({ line, message, lines }) => message !== "" && (line ?? lines[0]));
  // A list of failures may cut a message short, and end it with dots.
  const [a = "", b = ""] = [one, other].map(({ message }) => message.replace(/\.{3}$/, ""));
  const areInOtherWords = one.file === other.file && !a.startsWith(b) && !b.startsWith(a);
  return areInOtherWords || (areFull && reportOf(one) !== reportOf(other));
}

/** `base`, with its blanks filled from `extra`. */
function complete(base: Problem, extra: Problem): Problem {
  const placed = base.file === undefined ? extra : base;
  return {
    ...base,
    mentions: mergeMentions(base, extra),
    message: base.message || extra.message,
    printed: base.printed.length > 0 ? base.printed : extra.printed,
    file: placed.file,
    line: placed.line,
    lines: base.lines.length > 0 || base.message !== "" ? base.lines : extra.lines,
  };
}

/** Joins the line that says a test failed with what the test printed, wherever each stood. */
export class FailedTests {
  readonly #output = new Map<string, Problem>();
  readonly #failed = new Map<string, Problem>();
  /** Failures that there was no room for. */
  overflow = 0;

  /** The output of a test whose result is not known yet. */
  hold(output: Problem): void {
    if (!hasDetail(output)) return;
    const key = keyOf(output);
    const earlier = this.#output.get(key);
    this.#output.delete(key);
    if (earlier) {
      const place =
        output.file === undefined || earlier.file === undefined ? "" : `${output.file}:${output.line}: `;
      const heading = earlier.message === "" ? [] : [place + output.message];
      const kept = new KeptLines(HELD_LINES);
      for (const line of [...earlier.lines, ...heading, ...output.lines]) kept.add(line);
      const { lines } = kept;
      this.#output.set(key, { ...complete(earlier, output), lines });
    } else {
      this.#output.set(key, output);
    }
    const [oldest] = this.#output.keys();
    if (this.#output.size > HELD_TESTS && oldest !== undefined) this.#output.delete(oldest);
  }

  forget(test: Problem): void {
    this.#output.delete(keyOf(test));
  }

  fail(mention: Problem): void {
    const key = keyOf(mention);
    const output = this.#output.get(key);
    this.#output.delete(key);
    let failure = mention;
    if (output) {
      const ownWords = [mention.message, ...mention.lines].filter(
        (text) => text !== "" && output.message !== "",
      );
      failure = { ...complete(output, mention), name: mention.name, lines: [...output.lines, ...ownWords] };
    }
    const earlier = this.#failed.get(key);
    if (earlier && !areDifferentReports(earlier, failure)) {
      this.#failed.set(key, complete(earlier, failure));
    } else if (this.#failed.size < HELD_FAILURES) {
      this.#failed.set(earlier ? `${key}\n${reportOf(failure)}` : key, failure);
    } else {
      this.overflow += 1;
    }
  }

  /** The full reports, completed from the mentions, and the mentions that have no report. */
  mergeInto(reports: readonly Problem[]): { merged: Problem[]; unreported: Problem[] } {
    if (this.#failed.size + this.#output.size === 0) return { merged: [...reports], unreported: [] };
    const merged = [...reports];
    const byKey = new Map<string, number[]>();
    const bySuffix = new Map<string, number[]>();
    for (const [index, report] of reports.entries()) {
      if (report.name === undefined) continue;
      const output = this.#output.get(keyOf(report));
      if (output) merged[index] = complete(report, output);
      append(byKey, keyOf(report), index);
      for (const suffix of suffixesOf(report)) append(bySuffix, suffix, index);
    }
    const unreported: Problem[] = [];
    for (const mention of this.#failed.values()) {
      const sameName = suffixesOf(mention).find((suffix) => byKey.has(suffix));
      const withSameName =
        (sameName === undefined ? bySuffix.get(keyOf(mention)) : byKey.get(sameName)) ?? [];
      const isAfter = (candidate: number): boolean => (reports[candidate]?.span.to ?? 0) >= mention.span.from;
      const index = withSameName.find(isAfter) ?? withSameName.at(-1);
      const report = index === undefined ? undefined : merged[index];
      if (index !== undefined && report) merged[index] = complete(report, mention);
      else unreported.push(mention);
    }
    const parents = parentNames([...merged, ...unreported]);
    return {
      merged,
      unreported: unreported.filter((mention) => hasDetail(mention) || !parents.has(mention.name ?? "")),
    };
  }
}

/** A test that failed only because its subtests did has nothing of its own to show. */
function parentNames(problems: readonly Problem[]): Set<string> {
  const names = problems.flatMap(({ name = "" }) =>
    [...name.matchAll(CHILD_SEPARATOR)].map((separator) => name.slice(0, separator.index)),
  );
  return new Set(names);
}
