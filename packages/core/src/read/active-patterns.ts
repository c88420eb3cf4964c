import type { InputLine } from "../input/split.js";
import { prepare } from "../match/alternative.js";
import { Sieve } from "../match/sieve.js";
import { type Subject, visiblePart } from "../match/subject.js";
import type { Matcher } from "../pack.js";
import type { RegisteredPattern } from "../registry.js";
import { PatternRun } from "./pattern-run.js";

/** Which patterns are reading the current step, and in what order they are offered a line. */
export class ActivePatterns {
  /** Every pattern that has been active, with the id of the line that revealed it, or `undefined` if a command did. */
  readonly used = new Map<PatternRun, number | undefined>();
  readonly #runs = new Map<RegisteredPattern, PatternRun>();
  ofWholeRun: readonly RegisteredPattern[];
  readonly #detectors: Sieve<{ readonly entry: RegisteredPattern; readonly match: Matcher }>;
  #byCommand: readonly PatternRun[] = [];
  /** The one whose `detect` matched last comes first: it is the tool that is printing now. */
  #byOutput: PatternRun[] = [];
  /** Patterns that `lookAt` has detected and `admit` has not yet activated, each with the id of its line. */
  readonly #found = new Map<PatternRun, number>();
  #ordered: readonly PatternRun[] = [];
  #withPrefix: readonly PatternRun[] = [];

  constructor(matched: readonly RegisteredPattern[], detectable: readonly RegisteredPattern[]) {
    this.ofWholeRun = matched;
    this.#detectors = new Sieve(detectable.map((entry) => ({ entry, match: entry.pattern.detect ?? [] })));
    this.startStep([]);
  }

  get ordered(): readonly PatternRun[] {
    return this.#ordered;
  }

  get broken(): PatternRun[] {
    return [...this.#runs.values()].filter(({ fault }) => fault !== undefined);
  }

  /** Starts a step, whose own command selects `matched`. Patterns that were only detected in earlier steps drop out. */
  startStep(matched: readonly RegisteredPattern[]): void {
    const named = [...new Set([...matched, ...this.ofWholeRun])];
    this.#byCommand = named.map((entry) => this.#runOf(entry));
    this.#byOutput = [];
    this.#withPrefix = this.#byCommand.filter(({ pattern }) => pattern.prefix);
    for (const patternRun of this.#byCommand) this.used.set(patternRun, undefined);
    this.#reorder();
  }

  /** Activates a pattern for the rest of the run. In the current step, it is offered lines first. */
  include(entry: RegisteredPattern): void {
    if (this.ofWholeRun.includes(entry)) return;
    const patternRun = this.#runOf(entry);
    const others = (list: readonly PatternRun[]): PatternRun[] =>
      list.filter((other) => other !== patternRun);
    this.ofWholeRun = [entry, ...this.ofWholeRun];
    this.#byCommand = [patternRun, ...others(this.#byCommand)];
    this.#byOutput = others(this.#byOutput);
    if (entry.pattern.prefix) this.#withPrefix = [...others(this.#withPrefix), patternRun];
    this.used.set(patternRun, undefined);
    this.#reorder();
  }

  /** Looks at a line before it is read, since a tool is often known only by its last line. */
  lookAt(line: InputLine): void {
    const text = this.#withPrefix.length === 0 ? visiblePart(line.text) : this.subjectOf(line).text;
    this.#detect(text, line.id, this.#found);
  }

  /** Activates the patterns that `lookAt` has detected since the last call. `lines` are those that it saw. */
  admit(lines: readonly InputLine[]): void {
    const found = this.#found;
    // With a new prefix taken off, lines may match that did not before.
    for (const patternRun of found.keys()) {
      if (!patternRun.pattern.prefix) continue;
      this.#withPrefix = [...this.#withPrefix, patternRun];
      for (const line of lines) this.lookAt(line);
    }
    for (const [patternRun, id] of [...found].sort((a, b) => a[1] - b[1])) {
      if (!this.used.has(patternRun)) this.used.set(patternRun, id);
      this.#byOutput.push(patternRun);
    }
    found.clear();
    this.#reorder();
  }

  /** The patterns that are active, and those that these lines would bring in. */
  readersOf(texts: readonly string[]): PatternRun[] {
    const found = new Map<PatternRun, number>();
    for (const text of texts) this.#detect(text, 0, found);
    return [...this.#ordered, ...found.keys()];
  }

  /** The other active patterns that recognise this line as their tool's. */
  recognising(text: string, other: PatternRun): PatternRun[] {
    return this.#ordered.filter((patternRun) => patternRun !== other && detectionScore(patternRun, text) > 0);
  }

  /** Puts first the patterns that recognise this line, the most specific ahead. */
  promote(text: string): void {
    if (this.#byOutput.length < 2 || !this.#byOutput.some((patternRun) => detectionScore(patternRun, text)))
      return;
    const scores = new Map(
      this.#byOutput.map((patternRun) => [patternRun, detectionScore(patternRun, text)]),
    );
    this.#byOutput.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    this.#reorder();
  }

  /** A tool that has printed its totals is probably done, and goes behind the others until it is recognised again. */
  demote(patternRun: PatternRun): void {
    if (!this.#byOutput.includes(patternRun)) return;
    this.#byOutput = [...this.#byOutput.filter((other) => other !== patternRun), patternRun];
    this.#reorder();
  }

  isDetectedByAnother(patternRun: PatternRun, text: string): boolean {
    const score = detectionScore(patternRun, text);
    return this.#ordered.some((other) => detectionScore(other, text) > score);
  }

  subjectOf({ id, text: whole }: InputLine): Subject {
    const text = visiblePart(whole);
    let subject: Subject = { id, text, unseen: whole.slice(text.length), stream: undefined };
    for (let index = 0; index < this.#withPrefix.length; index += 1) {
      subject = withoutPrefix(this.#withPrefix[index] as PatternRun, subject);
    }
    return subject;
  }

  #runOf(entry: RegisteredPattern): PatternRun {
    const patternRun = this.#runs.get(entry) ?? new PatternRun(entry);
    this.#runs.set(entry, patternRun);
    return patternRun;
  }

  /** Adds the patterns that recognise this line, and were neither active nor found before. */
  #detect(text: string, id: number, found: Map<PatternRun, number>): void {
    for (const { rule, alternative } of this.#detectors.candidatesFor(text)) {
      const patternRun = this.#runOf(rule.entry);
      if (found.has(patternRun) || this.#ordered.includes(patternRun)) continue;
      if (patternRun.attempt(() => patternRun.matcher.run(alternative, text))) found.set(patternRun, id);
    }
  }

  #reorder(): void {
    this.#ordered = [...this.#byCommand, ...this.#byOutput];
  }
}

function withoutPrefix(patternRun: PatternRun, line: Subject): Subject {
  const captures = patternRun.attempt(() => patternRun.matcher.match(patternRun.pattern.prefix, line.text));
  if (!captures) return line;
  const { text = "", ...parts } = captures;
  const names = line.stream === undefined ? Object.values(parts) : [line.stream, ...Object.values(parts)];
  return { id: line.id, text, unseen: line.unseen, stream: names.length > 0 ? names.join(" ") : undefined };
}

/** 0 if the pattern does not recognise the line, and otherwise more the more specific its `detect` is. */
function detectionScore(patternRun: PatternRun, text: string): number {
  const { detect } = patternRun.pattern;
  if (!detect) return 0;
  for (const alternative of prepare(detect)) {
    if (alternative.isPossibleIn(text) && patternRun.attempt(() => patternRun.matcher.run(alternative, text)))
      return alternative.specificity + 1;
  }
  return 0;
}
