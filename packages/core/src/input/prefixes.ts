import { LISTS } from "../lists.js";
import { prepare } from "../match/alternative.js";
import { visiblePart } from "../match/subject.js";
import { InputLine } from "./split.js";

/** A prefix is shared when half of the lines have it, or this many. */
const MANY_LINES = 20;
/** Fewer lines than this may well start alike by chance. */
const FEW_LINES = 4;
const FEW_LINES_IF_UNKNOWN = 10;
const SAMPLED_LINES = 100;
const LONGEST_PREFIX = 200;
/** How far back to look for the original of a line that a tool has printed again. */
const REPEATED_LINES = 32;

/** A line without the prefixes that the run's lines share. */
export interface StrippedLine extends InputLine {
  /** The step that its prefix names. */
  readonly stepName?: string | undefined;
  /** The line repeats a recent one, with the start of its prefix missing. */
  readonly isRepeat?: boolean | undefined;
}

/** A sample of the lines that have a prefix, with and without it, and the lines that lack it. */
export interface Trial {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly others: readonly string[];
  /** It is one of the prefixes in `patterns/lists`, and not just what all lines start with. */
  readonly isKnown: boolean;
}

/** Decides whether to strip the prefix, by how well the patterns match the lines without it. */
export type Judge = (trial: Trial) => boolean;

/** The words that every line starts with. */
function commonStart(lines: readonly InputLine[]): string | undefined {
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

function withoutPrefix(prefix: RegExp, lines: readonly StrippedLine[]): StrippedLine[] {
  const stripped: StrippedLine[] = [];
  let sincePrefix = REPEATED_LINES;
  for (const line of lines) {
    const { id, raw } = line;
    const found = prefix.exec(line.text);
    sincePrefix = found ? 0 : sincePrefix + 1;
    if (found) {
      const stepName = found.groups?.step?.replace("\t", " / ") ?? line.stepName;
      const rest = new InputLine(id, raw, line.text.slice(found[0].length));
      const { isRepeat } = line;
      stripped.push(stepName === undefined && !isRepeat ? rest : { ...rest, stepName, isRepeat });
    } else {
      const text = sincePrefix > REPEATED_LINES ? undefined : earlierText(line.text, lines, stripped);
      stripped.push(text === undefined ? line : { id, raw, text, stepName: line.stepName, isRepeat: true });
    }
  }
  return stripped;
}

/** If `text` repeats a recent line with only part of its prefix, returns that line's stripped text. */
function earlierText(
  text: string,
  lines: readonly StrippedLine[],
  stripped: readonly StrippedLine[],
): string | undefined {
  for (let index = Math.max(0, stripped.length - REPEATED_LINES); index < stripped.length; index += 1) {
    const { text: rest, isRepeat } = stripped[index] as StrippedLine;
    if (!isRepeat && text.length > rest.length && lines[index]?.text.endsWith(text)) return rest;
  }
  return undefined;
}

/** A tool is mostly known by its first or its last lines, so those are always in the sample. */
function isSampled(_: unknown, index: number, { length: count }: readonly unknown[]): boolean {
  const isAtEnd = Math.min(index, count - index) < SAMPLED_LINES / 2;
  return isAtEnd || index % Math.ceil(count / SAMPLED_LINES) === 0;
}

function isShared(prefix: RegExp, lines: readonly InputLine[]): boolean {
  const needed = Math.max(FEW_LINES, Math.min(MANY_LINES, lines.length / 2));
  const spacing = Math.min(MANY_LINES / 2, Math.ceil(lines.length / SAMPLED_LINES) || 1);
  let sharing = 0;
  for (let index = 0; index + spacing <= lines.length && sharing < needed; index += spacing) {
    if (prefix.test((lines[index] as InputLine).text)) sharing += spacing;
  }
  return sharing >= needed;
}

/** Finds what a run's lines start with, such as a time, and takes it off before any rule sees them. */
export class SharedPrefixes {
  readonly #accepted: RegExp[] = [];
  #undecided = prepare(LISTS.prefixes).map(({ built }) => built.regex);
  #isAtStart = true;

  /** Looks for new prefixes in lines that are about to be read, and takes all of them off. */
  strip(batch: readonly InputLine[], judge: Judge): readonly StrippedLine[] {
    const known = this.#accepted.reduce((rest, prefix) => withoutPrefix(prefix, rest), batch);
    const lines = this.#tryKnown(known, judge);
    const start = this.#isAtStart ? commonStart(lines) : undefined;
    this.#isAtStart = false;
    if (start === undefined) return lines;
    const prefix = new RegExp(`^${start.replace(/\W/g, "\\$&")}(?:\\s|$)`);
    const stripped = this.#try(prefix, lines, judge, false);
    return stripped ? this.#tryKnown(stripped, judge) : lines;
  }

  #tryKnown(batch: readonly StrippedLine[], judge: Judge): readonly StrippedLine[] {
    let lines = batch;
    for (const prefix of this.#undecided) {
      if (!isShared(prefix, lines)) continue;
      this.#undecided = this.#undecided.filter((other) => other !== prefix);
      lines = this.#try(prefix, lines, judge, true) ?? lines;
    }
    return lines;
  }

  /** The lines without the prefix, if it is accepted. */
  #try(
    prefix: RegExp,
    lines: readonly StrippedLine[],
    judge: Judge,
    isKnown: boolean,
  ): StrippedLine[] | undefined {
    const stripped = withoutPrefix(prefix, lines);
    const indexes = [...lines.keys()];
    const others = indexes.filter((index) => stripped[index] === lines[index]);
    const sharing = indexes.filter((index) => stripped[index] !== lines[index]).filter(isSampled);
    const textsOf = (from: readonly StrippedLine[], indexes: readonly number[]): string[] =>
      indexes.map((index) => visiblePart(from[index]?.text ?? ""));
    const trial = {
      before: textsOf(lines, sharing),
      after: textsOf(stripped, sharing),
      others: textsOf(lines, others),
      isKnown,
    };
    // Always strip a prefix that names a CI step. If a rule matches such a prefix, that is by chance.
    const namesStep = stripped.some(({ stepName }, index) => stepName !== lines[index]?.stepName);
    if (!namesStep && !judge(trial)) return undefined;
    this.#accepted.push(prefix);
    return stripped;
  }
}
