import type { CommandInfo } from "../command/inspect.js";
import { type PreparedAlternative, prepare } from "../match/matcher.js";
import { MultilineSearch } from "../match/multiline-search.js";
import type { Numbered } from "../text/lines.js";
import { PatternRun } from "./pattern-run.js";
import type { PatternMatcher } from "./prefilter.js";

const ALIKE_WIDTH = 5;

/** A line without the prefix that a task runner put before it. */
interface Unprefixed extends Numbered {
  readonly stream?: string | undefined;
}

/** Which patterns are reading the run, and in what order they are offered a line. */
export class ActivePatterns {
  /** The line on which each pattern was first recognised. */
  readonly detectedAt = new Map<PatternRun, number>();
  readonly #byCommand: readonly PatternRun[];
  /** The one whose `detect` matched last comes first: it is the tool that is printing now. */
  #byOutput: PatternRun[] = [];
  #undetected: PatternRun[];
  #ordered: readonly PatternRun[] = [];
  #withPrefix: readonly PatternRun[] = [];

  constructor({ matched, detectable }: CommandInfo) {
    this.#byCommand = matched.map((entry) => new PatternRun(entry));
    this.#undetected = detectable
      .filter((entry) => !matched.includes(entry))
      .map((entry) => new PatternRun(entry));
    this.#reorder();
  }

  get ordered(): readonly PatternRun[] {
    return this.#ordered;
  }

  /** The matchers that `promote` tries on each line. */
  get detectMatchers(): PatternMatcher[] {
    if (this.#byOutput.length < 2) return [];
    return this.#byOutput.map((patternRun) => ({ patternRun, match: patternRun.pattern.detect ?? [] }));
  }

  get broken(): PatternRun[] {
    return [...this.#ordered, ...this.#undetected].filter(({ fault }) => fault !== undefined);
  }

  /**
   * Looks ahead through lines that are about to be read, since a tool is often known only by its last line.
   * Returns whether it found any.
   */
  detectIn(lines: readonly Numbered[]): boolean {
    const before = this.#ordered.length;
    let prefixCount = -1;
    // With a new prefix taken off, lines may match that did not before.
    while (prefixCount < this.#withPrefix.length) {
      prefixCount = this.#withPrefix.length;
      const unprefixed = prefixCount === 0 ? lines : lines.map((line) => this.unprefix(line));
      const sample = withoutRepeats(unprefixed);
      const search = new MultilineSearch(sample.map(({ text }) => text));
      for (const patternRun of this.#undetected) {
        const index =
          patternRun.attempt(() => search.firstMatch(patternRun.matcher, detectors(patternRun))) ?? -1;
        if (index !== -1) this.#activate(patternRun, sample[index]?.number ?? 0);
      }
    }
    return this.#ordered.length > before;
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

  unprefix(line: Numbered): Unprefixed {
    let unprefixed: Unprefixed = line;
    for (let index = 0; index < this.#withPrefix.length; index += 1) {
      unprefixed = withoutPrefix(this.#withPrefix[index] as PatternRun, unprefixed);
    }
    return unprefixed;
  }

  #activate(patternRun: PatternRun, lineNumber: number): void {
    this.detectedAt.set(patternRun, lineNumber);
    this.#undetected = this.#undetected.filter((other) => other !== patternRun);
    const isLater = (other: PatternRun): boolean => (this.detectedAt.get(other) ?? 0) > lineNumber;
    const place = this.#byOutput.findIndex(isLater);
    this.#byOutput.splice(place === -1 ? this.#byOutput.length : place, 0, patternRun);
    this.#reorder();
  }

  #reorder(): void {
    this.#ordered = [...this.#byCommand, ...this.#byOutput];
    this.#withPrefix = [...this.#byCommand, ...this.detectedAt.keys()].filter(
      ({ pattern }) => pattern.prefix,
    );
  }
}

function withoutPrefix(patternRun: PatternRun, line: Unprefixed): Unprefixed {
  const captures = patternRun.attempt(() => patternRun.matcher.match(patternRun.pattern.prefix, line.text));
  if (!captures) return line;
  const { text = "", ...parts } = captures;
  const names = line.stream === undefined ? Object.values(parts) : [line.stream, ...Object.values(parts)];
  return { number: line.number, text, stream: names.length > 0 ? names.join(" ") : undefined };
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
