import { LISTS } from "../lists.js";
import { PreparedAlternative, prepare } from "../match/alternative.js";
import { visiblePart } from "../match/subject.js";
import type { InputLine } from "./split.js";

/** A prefix is shared when half of the lines have it, or this many. */
const MANY_LINES = 20;
/** Fewer lines than this may well start alike by chance. */
const FEW_LINES = 4;
const FEW_LINES_IF_UNKNOWN = 10;
const SAMPLED_LINES = 100;
const LONGEST_PREFIX = 200;
/** A tool that prints its last lines again goes back no further than this. */
const REPEATED_LINES = 32;

/** A line without the prefixes that the run's lines share. */
export interface StrippedLine extends InputLine {
  /** The step that its prefix names. */
  readonly stepName?: string | undefined;
  /** It was printed before, and now has only the end of its prefix. */
  readonly isRepeat?: boolean | undefined;
}

/** Some lines with and without a prefix, and all the lines around them. */
export interface Trial {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly all: readonly string[];
  /** It is one of the prefixes in `patterns/lists`, and not just what all lines start with. */
  readonly isKnown: boolean;
}

/** Whether the patterns do well enough without the prefix. */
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

function withoutPrefix(prefix: PreparedAlternative, lines: readonly StrippedLine[]): StrippedLine[] {
  const { regex } = prefix.built;
  const stripped: StrippedLine[] = [];
  for (const line of lines) {
    const { id, raw, stepName, isRepeat } = line;
    const groups = regex.exec(line.text)?.groups;
    if (groups) {
      const name = groups.step?.replace("\t", " / ") ?? stepName;
      stripped.push({ id, raw, text: groups.text ?? "", stepName: name, isRepeat });
    } else {
      const text = earlierText(line.text, lines, stripped);
      stripped.push(text === undefined ? line : { id, raw, text, stepName, isRepeat: true });
    }
  }
  return stripped;
}

/** If this is the end of a line that came shortly before, with a part of its prefix: that line's text without it. */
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

function isShared({ built }: PreparedAlternative, lines: readonly InputLine[]): boolean {
  const needed = Math.max(FEW_LINES, Math.min(MANY_LINES, lines.length / 2));
  const spacing = Math.min(MANY_LINES / 2, Math.ceil(lines.length / SAMPLED_LINES) || 1);
  let sharing = 0;
  for (let index = 0; index + spacing <= lines.length && sharing < needed; index += spacing) {
    if (built.regex.test((lines[index] as InputLine).text)) sharing += spacing;
  }
  return sharing >= needed;
}

/** Finds what a run's lines start with, such as a time, and takes it off before any rule sees them. */
export class SharedPrefixes {
  readonly #accepted: PreparedAlternative[] = [];
  #undecided = prepare(LISTS.prefixes);
  #isAtStart = true;

  /** Looks for new prefixes in lines that are about to be read, and takes all of them off. */
  strip(batch: readonly InputLine[], judge: Judge): readonly StrippedLine[] {
    const known = this.#accepted.reduce((rest, prefix) => withoutPrefix(prefix, rest), batch);
    const lines = this.#tryKnown(known, judge);
    const start = this.#isAtStart ? commonStart(lines) : undefined;
    this.#isAtStart = false;
    if (start === undefined) return lines;
    const prefix = new PreparedAlternative({ regex: `^${start.replace(/\W/g, "\\$&")}(?:\\s|$)(?<text>.*)` });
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
    prefix: PreparedAlternative,
    lines: readonly StrippedLine[],
    judge: Judge,
    isKnown: boolean,
  ): StrippedLine[] | undefined {
    const stripped = withoutPrefix(prefix, lines);
    const textsOf = (some: readonly StrippedLine[]): string[] => some.map(({ text }) => visiblePart(text));
    const hasPrefix = (_: unknown, index: number): boolean => stripped[index] !== lines[index];
    const all = textsOf(lines);
    const trial = { before: all.filter(hasPrefix), after: textsOf(stripped.filter(hasPrefix)), all, isKnown };
    // A job can have any name, so a rule fits one only by chance.
    const namesStep = stripped.some(({ stepName }, index) => stepName !== lines[index]?.stepName);
    if (!namesStep && !judge(trial)) return undefined;
    this.#accepted.push(prefix);
    return stripped;
  }
}
