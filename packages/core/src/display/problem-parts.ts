import { PROBLEMS_IN_FULL } from "../limits.js";
import { GENERIC_PATTERN } from "../pack.js";
import type { Frame, Problem, Severity } from "../problem.js";
import { countProblems, familyOf, isError, isSpecific, sourcesOf } from "../problem-kinds.js";
import { clip } from "../text/size.js";
import { type Cause, chooseCauses, groupBy, interleave } from "./causes.js";
import type { MoreProblemsPart, Place, ProblemPart } from "./parts.js";

export type ListPart = ProblemPart | MoreProblemsPart;

/** How much of each cause is shown. */
export interface Detail {
  readonly lines: number;
  readonly source: number;
  readonly frames: number;
  readonly width: number;
  /** How many places a diagnostic may list. They are short, and each has to be mended. */
  readonly places: number;
}

const BRIEF: Detail = { lines: 2, source: 0, frames: 1, width: 240, places: 6 };
/** For warnings that the command was not run for. */
const INCIDENTAL: Detail = { ...BRIEF, lines: 1, places: 2 };
/** Tried in turn until the problems fit. Every problem keeps its name, place and message to the last. */
export const DETAIL_STEPS: readonly Detail[] = [
  { lines: 60, source: 9, frames: 8, width: 440, places: 20 },
  { lines: 6, source: 2, frames: 2, width: 240, places: 12 },
  BRIEF,
  { lines: 0, source: 0, frames: 0, width: 160, places: 0 },
];
const ONE_LINE: Detail = { lines: 0, source: 0, frames: 0, width: 200, places: 6 };

const FACTS_WIDTH = 100;
const INCIDENTAL_WARNINGS = 3;
/** Counting this few would save next to nothing over showing them. */
const QUOTA_TOLERANCE = 4;
/** Up to this many warnings, each keeps its source lines. */
const FEW_WARNINGS = 5;
const CODES_COUNTED = 6;
/** A line range is worth its tokens when this many lines of the block are not shown. */
const LINES_WORTH_RECALL = 6;

/** What there is room for beside the problems that are shown in full. */
export interface Room {
  /** How many of the causes past the first 20 problems get a line with their message. */
  readonly briefCauses: number;
  /** How many of the problems past those are named. */
  readonly namedPlaces: number;
  /** Every test is named that shares a cause which is shown in full. */
  readonly namesAllTests?: boolean;
}

export const NO_ROOM: Room = { briefCauses: 0, namedPlaces: 0 };

export interface ProblemListOptions extends Room {
  readonly detail: Detail;
  readonly overflow: Readonly<Record<Severity, number>>;
  /** Warnings were what the command was run for, or made it fail. */
  readonly areWarningsWanted: boolean;
}

function placeOf({ name, file, line }: Problem): Place {
  return { name, file, line };
}

/** One tool may give a file's path from different folders. */
function isSameFile(one: string, other: string | undefined): boolean {
  const [a = "", b = ""] = [one, other].map((path) => `/${path?.replace(/^(?:\.?\/|file:\/+)/, "")}`);
  return other !== undefined && (a.endsWith(b) || b.endsWith(a));
}

/** The innermost frames show what broke, and the outermost shows which call led there. */
function callersOf({ frames, file, line }: Problem, limit: number): (Frame | undefined)[] {
  const callers = frames.filter((frame) => frame.line !== line || !isSameFile(frame.file, file));
  // The place says where it broke, but not in which function.
  if (callers.length > 1 && frames[0]?.function && frames[0] !== callers[0] && limit > BRIEF.frames)
    callers.unshift(frames[0]);
  if (callers.length <= limit) return callers;
  return limit === 0 ? [] : [...callers.slice(0, limit - 1), undefined, ...callers.slice(-1)];
}

/** The message, and as many of the facts under it as a line has room for. */
function onOneLine({ message, lines }: Problem): string {
  let text = message;
  for (const [index, line] of lines.entries()) {
    if (index > 0 && text.length + line.trim().length > FACTS_WIDTH) return `${text} …`;
    text = `${text} ${line.trim()}`.trim();
  }
  return text;
}

function toPart({ first, members, named }: Cause, detail: Detail): ProblemPart {
  const firstLines = (all: readonly string[], limit: number): string[] => {
    const kept = all.slice(0, limit).map((line) => clip(line, detail.width));
    return all.length > limit && limit > 0 ? [...kept, "…"] : kept;
  };
  const { severity, name, file, code, message, span } = first;
  const shown = members.slice(0, Math.max(1, named, name === undefined && file ? detail.places : 0));
  const source = firstLines(first.source, detail.source);
  const lines = firstLines(first.lines, detail.lines);
  // A code that is a plain word, such as `unused`, is shown even if the message happens to use that word.
  const isCodeShown = code === undefined || (/[^a-z]/.test(code) && message.includes(code));
  const words = named === 0 ? onOneLine(first) : message;
  const isDiagnostic = name === undefined && first.frames.length === 0;
  return {
    kind: "problem",
    severity,
    origin: [first.step, first.stream].filter((part) => part).join(" ") || undefined,
    places: shown.map(placeOf),
    sources: shown.flatMap(sourcesOf),
    count: members.reduce((sum, { count }) => sum + count, 0),
    unnamed: members.length - shown.length,
    isBrief: named === 0,
    message: clip(isCodeShown ? words : `${code} ${words}`.trim(), detail.width),
    source,
    lines,
    frames: callersOf(first, detail.frames),
    printed: firstLines(first.printed, detail.source),
    span,
    isAbridged:
      named > 0 &&
      span.to - span.from - source.length - lines.length >= LINES_WORTH_RECALL * (isDiagnostic ? 3 : 1),
  };
}

/** In a long list, source lines and frames are shown for the first cause of each family only. */
function causeParts(causes: readonly Cause[], detail: Detail, isLongList: boolean): ProblemPart[] {
  const seen = new Set<string>();
  const chosen = causes.filter(({ named }) => named > 0);
  return chosen.map((cause) => {
    const family = familyOf(cause.first);
    const isRepeat = isLongList && seen.has(family);
    seen.add(family);
    return toPart(cause, isRepeat ? { ...detail, source: 0, frames: 0 } : detail);
  });
}

/** The causes that are not shown in full: a line for some, one of each family first, and a count of the others. */
function restParts(
  causes: readonly Cause[],
  severity: Severity,
  overflow: number,
  { briefCauses, namedPlaces }: Room,
): ListPart[] {
  const others = causes.filter(({ named }) => named === 0);
  const brief = new Set(
    interleave(
      groupBy(others, ({ first }) => familyOf(first)),
      briefCauses,
    ),
  );
  const briefParts = others.filter((cause) => brief.has(cause)).map((cause) => toPart(cause, ONE_LINE));
  const rest = others
    .flatMap((cause) => (brief.has(cause) ? [] : cause.members))
    .sort((a, b) => a.span.from - b.span.from);
  const count = countProblems(rest) + overflow;
  if (count === 0) return briefParts;
  const total = countProblems(causes.flatMap(({ members }) => members)) + overflow;
  const byCode = groupBy(
    rest.filter(({ code }) => code),
    ({ code }) => code ?? "",
  ).sort((a, b) => b.length - a.length);
  const codes = byCode.slice(0, CODES_COUNTED).map((alike) => [alike[0].code ?? "", alike.length] as const);
  const span = rest[0] && { from: rest[0].span.from, to: rest.at(-1)?.span.to ?? 0 };
  // Every file is named once before any is named twice.
  const byFile = groupBy(
    rest.filter(({ name, file }) => name ?? file),
    ({ file }) => file ?? "",
  );
  const named = interleave(byFile, namedPlaces);
  const isCertain = severity === "warning" || rest.every(({ pattern }) => pattern !== GENERIC_PATTERN);
  return [
    ...briefParts,
    {
      kind: "more",
      severity: isCertain ? severity : undefined,
      count,
      total,
      span,
      codes,
      places: named.map(placeOf),
      sources: named.flatMap(sourcesOf),
    },
  ];
}

/** Tests and diagnostics each have a quota of their own. Errors with neither a name nor a place get what is left. */
function chooseByKind(problems: readonly Problem[], quota: number): Cause[] {
  const specific = problems.filter(isSpecific);
  const vague = problems.filter((problem) => !isSpecific(problem));
  const fitsAll = problems.length <= quota + (quota >= PROBLEMS_IN_FULL ? QUOTA_TOLERANCE : Math.sign(quota));
  if (fitsAll) return chooseCauses([...specific, ...vague], problems.length);
  return [
    ...chooseCauses(
      specific.filter(({ name }) => name !== undefined),
      quota,
    ),
    ...chooseCauses(
      specific.filter(({ name }) => name === undefined),
      quota,
    ),
    ...chooseCauses(vague, Math.max(Math.min(quota, INCIDENTAL_WARNINGS), quota - specific.length)),
  ];
}

/** Errors, then warnings. */
export function problemParts(problems: readonly Problem[], options: ProblemListOptions): ListPart[] {
  const { detail, overflow, areWarningsWanted } = options;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const errorCauses = chooseByKind(errors, PROBLEMS_IN_FULL);
  for (const cause of options.namesAllTests ? errorCauses : []) {
    if (cause.named > 0 && cause.first.name !== undefined) cause.named = cause.members.length;
  }
  const room = Math.max(0, PROBLEMS_IN_FULL - errors.filter(isSpecific).length);
  const warningCauses = chooseByKind(
    warnings,
    areWarningsWanted ? room : Math.min(room, INCIDENTAL_WARNINGS),
  );
  const areManyWarnings = warnings.length > FEW_WARNINGS;
  const isTerse =
    (!areWarningsWanted || (errors.length > 0 && areManyWarnings)) && detail.lines > BRIEF.lines;
  const terse = areWarningsWanted ? BRIEF : INCIDENTAL;
  return [
    ...causeParts(errorCauses, detail, errors.length > PROBLEMS_IN_FULL),
    ...restParts(errorCauses, "error", overflow.error, options),
    ...causeParts(warningCauses, isTerse ? terse : detail, areManyWarnings),
    ...restParts(warningCauses, "warning", overflow.warning, areWarningsWanted ? options : NO_ROOM),
  ];
}

/** The first `count` of the parts, and one that counts the problems of all the others. */
export function firstProblems(parts: readonly ListPart[], count: number): ListPart[] {
  const rest = parts.slice(count);
  if (rest.length === 0) return [...parts];
  const countIn = (some: readonly ListPart[]): number => some.reduce((sum, part) => sum + part.count, 0);
  const spans = rest.flatMap(({ span }) => span ?? []);
  const span = {
    from: Math.min(...spans.map(({ from }) => from)),
    to: Math.max(...spans.map(({ to }) => to)),
  };
  const counts = { count: countIn(rest), total: countIn(parts) };
  return [
    ...parts.slice(0, count),
    {
      kind: "more",
      severity: undefined,
      ...counts,
      span: spans[0] && span,
      codes: [],
      places: [],
      sources: [],
    },
  ];
}
