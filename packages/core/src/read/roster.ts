import type { Plan } from "../command/plan.js";
import { type Prepared, prepare } from "../match/matcher.js";
import { Page } from "../match/page.js";
import type { Numbered } from "../text/lines.js";
import { Reading } from "./reading.js";
import type { Contender } from "./sieve.js";

const ALIKE_WIDTH = 5;

/** A line without the prefix that a task runner put before it. */
export interface Unprefixed extends Numbered {
  readonly stream?: string | undefined;
}

/** Which patterns are reading the run, and in what order they are offered a line. */
export class Roster {
  /** The line on which each pattern was first recognised. */
  readonly detectedAt = new Map<Reading, number>();
  readonly #byCommand: readonly Reading[];
  /** The one whose `detect` matched last comes first: it is the tool that is printing now. */
  #byOutput: Reading[] = [];
  #waiting: Reading[];
  #active: readonly Reading[] = [];
  #withPrefix: readonly Reading[] = [];

  constructor({ matched, detectable }: Plan) {
    this.#byCommand = matched.map((entry) => new Reading(entry));
    this.#waiting = detectable.filter((entry) => !matched.includes(entry)).map((entry) => new Reading(entry));
    this.#reorder();
  }

  get active(): readonly Reading[] {
    return this.#active;
  }

  /** The detectors that `notice` tries on each line. */
  get contenders(): Contender[] {
    if (this.#byOutput.length < 2) return [];
    return this.#byOutput.map((reading) => ({ reading, match: reading.pattern.detect ?? [] }));
  }

  get broken(): Reading[] {
    return [...this.#active, ...this.#waiting].filter(({ fault }) => fault !== undefined);
  }

  /**
   * Looks ahead through lines that are about to be read, since a tool is often known only by its last line.
   * Returns whether it found any.
   */
  survey(lines: readonly Numbered[]): boolean {
    const before = this.#active.length;
    let prefixCount = -1;
    // A new prefix uncovers lines that no pattern could see before.
    while (prefixCount < this.#withPrefix.length) {
      prefixCount = this.#withPrefix.length;
      const bare = prefixCount === 0 ? lines : lines.map((line) => this.unprefix(line));
      const sample = withoutRuns(bare);
      const page = new Page(sample.map(({ text }) => text));
      for (const reading of this.#waiting) {
        const index = reading.attempt(() => page.firstMatch(reading.matcher, detectors(reading))) ?? -1;
        if (index !== -1) this.#enlist(reading, sample[index]?.number ?? 0);
      }
    }
    return this.#active.length > before;
  }

  /** Puts first the patterns that recognise this line, the most specific ahead. */
  notice(text: string): void {
    if (this.#byOutput.length < 2 || !this.#byOutput.some((reading) => detectionWeight(reading, text)))
      return;
    const weights = new Map(this.#byOutput.map((reading) => [reading, detectionWeight(reading, text)]));
    this.#byOutput.sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0));
    this.#reorder();
  }

  /** A tool that has printed its totals is probably done, and gives way to the others until it is recognised again. */
  retire(reading: Reading): void {
    if (!this.#byOutput.includes(reading)) return;
    this.#byOutput = [...this.#byOutput.filter((other) => other !== reading), reading];
    this.#reorder();
  }

  isAnothersLine(reading: Reading, text: string): boolean {
    const weight = detectionWeight(reading, text);
    return this.#active.some((other) => detectionWeight(other, text) > weight);
  }

  unprefix(line: Numbered): Unprefixed {
    let bare: Unprefixed = line;
    for (let index = 0; index < this.#withPrefix.length; index += 1) {
      bare = withoutPrefix(this.#withPrefix[index] as Reading, bare);
    }
    return bare;
  }

  #enlist(reading: Reading, lineNumber: number): void {
    this.detectedAt.set(reading, lineNumber);
    this.#waiting = this.#waiting.filter((other) => other !== reading);
    const isLater = (other: Reading): boolean => (this.detectedAt.get(other) ?? 0) > lineNumber;
    const place = this.#byOutput.findIndex(isLater);
    this.#byOutput.splice(place === -1 ? this.#byOutput.length : place, 0, reading);
    this.#reorder();
  }

  #reorder(): void {
    this.#active = [...this.#byCommand, ...this.#byOutput];
    this.#withPrefix = [...this.#byCommand, ...this.detectedAt.keys()].filter(
      ({ pattern }) => pattern.prefix,
    );
  }
}

function withoutPrefix(reading: Reading, line: Unprefixed): Unprefixed {
  const captures = reading.attempt(() => reading.matcher.match(reading.pattern.prefix, line.text));
  if (!captures) return line;
  const { text = "", ...parts } = captures;
  const names = line.stream === undefined ? Object.values(parts) : [line.stream, ...Object.values(parts)];
  return { number: line.number, text, stream: names.length > 0 ? names.join(" ") : undefined };
}

/** In a run of lines that start and end alike, such as passing tests, the first and the last tell as much as all. */
function withoutRuns(lines: readonly Numbered[]): Numbered[] {
  const kinds = lines.map(({ text }) => text.slice(0, ALIKE_WIDTH) + text.slice(-ALIKE_WIDTH));
  return lines.filter((_, index) => kinds[index] !== kinds[index - 1] || kinds[index] !== kinds[index + 1]);
}

function detectors({ pattern }: Reading): readonly Prepared[] {
  return pattern.detect ? prepare(pattern.detect) : [];
}

function detectionWeight(reading: Reading, text: string): number {
  const found = reading.attempt(() => detectors(reading).find((one) => reading.matcher.matchOne(one, text)));
  return found ? found.weight + 1 : 0;
}
