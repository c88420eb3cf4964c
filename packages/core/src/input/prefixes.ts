import { LineMatcher, type PreparedAlternative, prepare } from "../match/matcher.js";
import { GENERIC_PATTERN, type Matcher } from "../pack.js";
import { type Line, RULE_WIDTH } from "../read/line.js";
import { lineShape } from "../text/shape.js";

/** A prefix is shared when half of the lines have it, or this many. */
const MANY_LINES = 20;
/** Fewer lines than this may well start alike by chance. */
const FEW_LINES = 4;
const FEW_LINES_IF_UNKNOWN = 10;
const SAMPLED_LINES = 100;
const LONGEST_PREFIX = 200;
/** A tool that prints its last lines again goes back no further than this. */
const REPEATED_LINES = 32;

/** How many of the lines each pattern has a rule for, by its name. `all` is the lines around them too. */
export type CountMatches = (texts: readonly string[], all: readonly string[]) => ReadonlyMap<string, number>;

type Counts = ReadonlyMap<string, number>;

/** No pack was written for the lines with their prefix. */
function isHarmless(before: Counts, after: Counts): boolean {
  return [...before].every(
    ([name, count]) => name === GENERIC_PATTERN || count <= 2 * (after.get(name) ?? 0),
  );
}

/** Some pattern reads more of the lines without their prefix, and so does each pack that read any with it. */
function isHelpful(before: Counts, after: Counts): boolean {
  const gains = (name: string): boolean => (after.get(name) ?? 0) > (before.get(name) ?? 0);
  const isServed = ([name, count]: readonly [string, number]): boolean =>
    name === GENERIC_PATTERN ? count <= 2 * (after.get(name) ?? 0) : count === 0 || gains(name);
  return [...after.keys()].some(gains) && [...before].every(isServed);
}

/** The words that every line starts with. */
function commonStart(lines: readonly Line[]): string | undefined {
  let start: string | undefined;
  let count = 0;
  for (const { text } of lines) {
    if (text === "") continue;
    const opening = `${text.slice(0, LONGEST_PREFIX)} `;
    start ??= opening;
    while (!opening.startsWith(start)) start = start.slice(0, -1);
    if (start === "") return undefined;
    count += 1;
  }
  return count < FEW_LINES_IF_UNKNOWN ? undefined : /^.*\S(?=\s)/.exec(start ?? "")?.[0];
}

/** Finds what a run's lines start with, such as a time, and takes it off before any rule sees them. */
export class SharedPrefixes {
  readonly #matcher = new LineMatcher(false);
  readonly #countMatches: CountMatches;
  readonly #accepted: PreparedAlternative[] = [];
  #undecided: readonly PreparedAlternative[];
  #isAtStart = true;
  /** The steps that prefixes name, by the number of the line. Only those of the latest lines are held. */
  readonly stepNames = new Map<number, string>();
  /** The numbers of the latest lines that were printed before, and now have only the end of their prefix. */
  readonly repeats = new Set<number>();

  constructor(known: Matcher, countMatches: CountMatches) {
    this.#undecided = prepare(known);
    this.#countMatches = countMatches;
  }

  /** Looks for new prefixes in lines that are about to be read, and takes all of them off. */
  learnAndStrip(lines: readonly Line[]): void {
    this.stepNames.clear();
    this.repeats.clear();
    for (const prefix of this.#accepted) this.#takeOffAll(prefix, lines);
    if (lines.some(({ isCommon }) => !isCommon)) this.#tryKnown(lines);
    const start = this.#isAtStart ? commonStart(lines) : undefined;
    this.#isAtStart = false;
    if (start === undefined) return;
    const [prefix] = prepare([{ regex: `^${start.replace(/\W/g, "\\$&")}(?:\\s|$)(?<text>.*)` }]);
    if (prefix && this.#decide(prefix, lines, false)) this.#tryKnown(lines);
  }

  strip(line: Line): void {
    for (const prefix of this.#accepted) this.#takeOff(prefix, line);
  }

  #tryKnown(lines: readonly Line[]): void {
    const needed = Math.max(FEW_LINES, Math.min(MANY_LINES, lines.length / 2));
    const spacing = Math.min(MANY_LINES / 2, Math.ceil(lines.length / SAMPLED_LINES));
    const sample = Array.from(
      { length: lines.length / spacing },
      (_, index) => lines[index * spacing] as Line,
    );
    for (const prefix of this.#undecided) {
      const sharing = sample.filter(({ text }) => this.#matcher.matchOne(prefix, text));
      if (sharing.length * spacing < needed) continue;
      this.#undecided = this.#undecided.filter((other) => other !== prefix);
      this.#decide(prefix, lines, true);
    }
  }

  /** Takes the prefix off, if the patterns do at least as well without it. One that is not known has to help. */
  #decide(prefix: PreparedAlternative, lines: readonly Line[], isKnown: boolean): boolean {
    const byShape = new Map(lines.map(({ text }) => [lineShape(text), text.slice(0, RULE_WIDTH).trimEnd()]));
    const all = [...byShape.values()];
    const rests = all.map((text) => this.#matcher.matchOne(prefix, text)?.text);
    const stripped = rests.filter((rest) => rest !== undefined);
    const before = this.#countMatches(
      all.filter((_, index) => rests[index] !== undefined),
      all,
    );
    const after = this.#countMatches(stripped, stripped);
    // A job can have any name, so a rule fits one only by chance.
    const namesStep = all.some((text) => this.#matcher.matchOne(prefix, text)?.step !== undefined);
    if (!namesStep && !(isKnown ? isHarmless(before, after) : isHelpful(before, after))) return false;
    this.#accepted.push(prefix);
    this.#takeOffAll(prefix, lines);
    return true;
  }

  #takeOffAll(prefix: PreparedAlternative, lines: readonly Line[]): void {
    const latest: { readonly whole: string; readonly rest: string }[] = [];
    for (const line of lines) {
      const { text } = line;
      this.#takeOff(prefix, line);
      if (line.text !== text) {
        if (latest.push({ whole: text, rest: line.text }) > REPEATED_LINES) latest.shift();
        continue;
      }
      const original = latest.find(({ whole, rest }) => text.length > rest.length && whole.endsWith(text));
      if (!original) continue;
      line.text = original.rest;
      this.repeats.add(line.number);
    }
  }

  #takeOff(prefix: PreparedAlternative, line: Line): void {
    const captures = this.#matcher.matchOne(prefix, line.text);
    if (!captures) return;
    line.text = captures.text ?? "";
    if (captures.step !== undefined) this.stepNames.set(line.number, captures.step.replace("\t", " / "));
  }
}
