import type { Numbered } from "../input/numbered.js";
import { candidatesFor } from "../match/candidates.js";
import { type PreparedAlternative, prepare } from "../match/matcher.js";
import { MultilineSearch } from "../match/multiline-search.js";
import type { RegisteredPattern } from "../registry.js";
import { RULE_WIDTH } from "./line.js";
import { PatternRun } from "./pattern-run.js";

const ALIKE_WIDTH = 5;

/** A line without the prefix that a task runner put before it. */
interface Unprefixed extends Numbered {
  readonly stream?: string | undefined;
}

/** Which patterns are reading the current step, and in what order they are offered a line. */
export class ActivePatterns {
  /** Each pattern that has been active, with the line on which it was first recognised, unless a command named it. */
  readonly used = new Map<PatternRun, number | undefined>();
  /** Goes up whenever a line could be read otherwise than before. */
  version = 0;
  readonly #runs = new Map<RegisteredPattern, PatternRun>();
  #ofWholeRun: readonly RegisteredPattern[];
  readonly #detectable: readonly RegisteredPattern[];
  #byCommand: readonly PatternRun[] = [];
  /** The one whose `detect` matched last comes first: it is the tool that is printing now. */
  #byOutput: PatternRun[] = [];
  #undetected: PatternRun[] = [];
  #ordered: readonly PatternRun[] = [];
  #withPrefix: readonly PatternRun[] = [];

  constructor(matched: readonly RegisteredPattern[], detectable: readonly RegisteredPattern[]) {
    this.#ofWholeRun = matched;
    this.#detectable = detectable;
    this.startStep([]);
  }

  get ordered(): readonly PatternRun[] {
    return this.#ordered;
  }

  get broken(): PatternRun[] {
    return [...this.#runs.values()].filter(({ fault }) => fault !== undefined);
  }

  /** `matched` is what the step's own command selects. What earlier steps printed no longer counts. */
  startStep(matched: readonly RegisteredPattern[]): void {
    const named = [...new Set([...matched, ...this.#ofWholeRun])];
    this.#byCommand = named.map((entry) => this.#runOf(entry));
    this.#byOutput = [];
    this.#undetected = this.#detectable
      .filter((entry) => !named.includes(entry))
      .map((entry) => this.#runOf(entry));
    this.#withPrefix = this.#byCommand.filter(({ pattern }) => pattern.prefix);
    for (const patternRun of this.#byCommand) this.used.set(patternRun, undefined);
    this.#reorder();
  }

  /** From now on the pattern reads ahead of all others, whatever the step. */
  include(entry: RegisteredPattern): void {
    if (this.#ofWholeRun.includes(entry)) return;
    const patternRun = this.#runOf(entry);
    const others = (list: readonly PatternRun[]): PatternRun[] =>
      list.filter((other) => other !== patternRun);
    this.#ofWholeRun = [entry, ...this.#ofWholeRun];
    this.#byCommand = [patternRun, ...others(this.#byCommand)];
    this.#byOutput = others(this.#byOutput);
    this.#undetected = others(this.#undetected);
    if (entry.pattern.prefix) this.#withPrefix = [...others(this.#withPrefix), patternRun];
    this.used.set(patternRun, undefined);
    this.#reorder();
  }

  /** Looks ahead through lines that are about to be read, since a tool is often known only by its last line. */
  detectIn(lines: readonly Numbered[]): void {
    if (lines.length === 0) return;
    const found = new Map<PatternRun, number>();
    // With a new prefix taken off, lines may match that did not before.
    for (let prefixCount = -1; prefixCount < this.#withPrefix.length; ) {
      prefixCount = this.#withPrefix.length;
      const sample = withoutRepeats(prefixCount === 0 ? lines : lines.map((line) => this.unprefix(line)));
      for (const [patternRun, index] of this.#search(
        sample.map(({ text }) => text.slice(0, RULE_WIDTH).trimEnd()),
      )) {
        found.set(patternRun, sample[index]?.number ?? 0);
        this.#undetected = this.#undetected.filter((other) => other !== patternRun);
        if (patternRun.pattern.prefix) this.#withPrefix = [...this.#withPrefix, patternRun];
      }
    }
    for (const [patternRun, lineNumber] of [...found].sort((a, b) => a[1] - b[1])) {
      if (!this.used.has(patternRun)) this.used.set(patternRun, lineNumber);
      this.#byOutput.push(patternRun);
      this.#reorder();
    }
  }

  /** How many of `texts` each pattern has a rule for, of those that are active or that `context` would activate. */
  countMatches(
    texts: readonly string[],
    context: readonly string[],
    generic: readonly PatternRun[],
  ): Map<string, number> {
    const patternRuns = [...this.#ordered, ...this.#search(context).keys(), ...generic];
    return new Map(
      patternRuns.map((run) => [run.pattern.name, texts.filter((text) => hasRuleFor(run, text)).length]),
    );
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

  /** What rules see of a line. */
  unprefix(line: Numbered): Unprefixed {
    const text = line.text.slice(0, RULE_WIDTH).trimEnd();
    const unseen = line.text.slice(text.length);
    let unprefixed: Unprefixed = unseen === "" ? line : { number: line.number, text, unseen };
    for (let index = 0; index < this.#withPrefix.length; index += 1) {
      unprefixed = withoutPrefix(this.#withPrefix[index] as PatternRun, unprefixed);
    }
    return unprefixed;
  }

  #runOf(entry: RegisteredPattern): PatternRun {
    const patternRun = this.#runs.get(entry) ?? new PatternRun(entry);
    this.#runs.set(entry, patternRun);
    return patternRun;
  }

  /** The undetected patterns that recognise one of these lines, each with the index of the first. */
  #search(texts: readonly string[]): Map<PatternRun, number> {
    const search = new MultilineSearch(texts);
    const found = new Map<PatternRun, number>();
    for (const patternRun of this.#undetected) {
      const index =
        patternRun.attempt(() => search.firstMatch(patternRun.matcher, detectors(patternRun))) ?? -1;
      if (index !== -1) found.set(patternRun, index);
    }
    return found;
  }

  #reorder(): void {
    const ordered = [...this.#byCommand, ...this.#byOutput];
    const isSame =
      ordered.length === this.#ordered.length && ordered.every((one, at) => one === this.#ordered[at]);
    if (!isSame) this.version += 1;
    this.#ordered = ordered;
  }
}

function hasRuleFor(patternRun: PatternRun, text: string): boolean | undefined {
  const { matcher, pattern } = patternRun;
  return patternRun.attempt(() =>
    candidatesFor(pattern.rules, text).some(({ prepared }) => matcher.matchOne(prepared, text)),
  );
}

function withoutPrefix(patternRun: PatternRun, line: Unprefixed): Unprefixed {
  const captures = patternRun.attempt(() => patternRun.matcher.match(patternRun.pattern.prefix, line.text));
  if (!captures) return line;
  const { text = "", ...parts } = captures;
  const names = line.stream === undefined ? Object.values(parts) : [line.stream, ...Object.values(parts)];
  return {
    number: line.number,
    text,
    unseen: line.unseen,
    stream: names.length > 0 ? names.join(" ") : undefined,
  };
}

/** Of consecutive lines that start and end alike, such as passing tests, the first and the last tell as much as all. */
function withoutRepeats(lines: readonly Numbered[]): Numbered[] {
  const kinds = lines.map(({ text }) => text.slice(0, ALIKE_WIDTH) + text.slice(-ALIKE_WIDTH));
  return lines.filter((_, index) => kinds[index] !== kinds[index - 1] || kinds[index] !== kinds[index + 1]);
}

function detectors({ pattern }: PatternRun): readonly PreparedAlternative[] {
  return pattern.detect ? prepare(pattern.detect) : [];
}

function detectionScore(patternRun: PatternRun, text: string): number {
  const found = patternRun.attempt(() =>
    detectors(patternRun).find((one) => patternRun.matcher.matchOne(one, text)),
  );
  return found ? found.specificity + 1 : 0;
}
