import { KeptLines } from "../claims/kept-lines.js";
import { isContentOrData } from "../command/inspect.js";
import { selectLines } from "../evidence/select.js";
import { TIERS, WEIGHTS } from "../evidence/weights.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import type { Line } from "../lines/line.js";
import { isError, isSpecific } from "../problem-kinds.js";
import { byteLength } from "../text/size.js";
import { type Analysis, isAboutFailure, listedProblems, located } from "./analysis.js";
import { gatherEvidence } from "./evidence.js";
import { excerptParts, type Row } from "./excerpts.js";
import { verdictPart } from "./headline.js";
import type { DisplayPart } from "./parts.js";
import { firstOfEachKind, withHeadings } from "./passages.js";
import { printDisplay } from "./print.js";
import {
  DETAIL_STEPS,
  firstProblems,
  type ListPart,
  NO_ROOM,
  problemParts,
  type Room,
} from "./problem-parts.js";

/** Kept free for the line that names what was left out. */
const OMISSION_ROOM = 200;
/** Of the data budget, what the messages of problems past the first 20 may take, and then the names of the rest. */
const MESSAGES_SHARE = 0.15;
const NAMES_SHARE = 0.1;
/** The same where that leaves none out. A whole list spares the agent a recall, and a longer part of one does not. */
const ALL_MESSAGES_SHARE = 0.6;
const ALL_NAMES_SHARE = 0.2;
const MOST_LISTED = 255;
/** After a failure, a longer note is cut to this. */
const NOTE_LINES = 40;
/** Of the data budget, what the two ends of a repetitive log may take beside its errors. */
const ENDS_SHARE = 0.12;
/** Of the data budget, what one line of each kind may take. */
const KINDS_SHARE = 0.5;
/** Of the data budget, what a report after the problems may take. */
const REPORT_SHARE = 0.6;
/** Of the room that is left, what an outline may take. */
const OUTLINE_SHARE = 0.3;

/** A build tool or a script may print this many lines of its own after a tool has failed. */
const CLOSING_LINES = 200;
/** No line scores this much. */
const HIGHEST_PRICE = 64;
const PRICE_STEPS = 2 ** 16;

type Measure = (parts: readonly DisplayPart[]) => number;

/** The largest count up to `most` whose parts fit, as near as a binary search finds it. */
function largestFitting(most: number, fits: (count: number) => boolean): number {
  if (most === 0 || fits(most)) return most;
  let [low, high] = [0, most];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (fits(middle)) low = middle;
    else high = middle;
  }
  return low;
}

/** Warnings were what the command was run for, or are what made it fail. */
export function areWarningsWanted(analysis: Analysis): boolean {
  const { commandInfo, assessment } = analysis;
  const categories = [commandInfo.category, ...assessment.tools.map(({ pattern }) => pattern.category)];
  if (categories.includes("lint")) return true;
  if (assessment.tools.length === 0) return assessment.problems.every(({ name }) => name === undefined);
  if (isAboutFailure(analysis)) return assessment.isExplained && !assessment.problems.some(isError);
  return commandInfo.category !== "status";
}

function fitProblems(analysis: Analysis, room: number, sizeOf: Measure): DisplayPart[] {
  const { assessment, limits } = analysis;
  const problems = listedProblems(analysis);
  const base = { overflow: assessment.overflow, areWarningsWanted: areWarningsWanted(analysis) };
  let parts: ListPart[] = [];
  for (const detail of DETAIL_STEPS) {
    const listing = (rest: Room): ListPart[] => problemParts(problems, { ...base, detail, ...rest });
    parts = listing(NO_ROOM);
    const isLong = problems.length > PROBLEMS_IN_FULL && detail === DETAIL_STEPS[0];
    if (sizeOf(parts) > (isLong ? Math.min(room, limits.dataBudget) : room)) continue;

    const sizeWithAll = sizeOf(listing({ ...NO_ROOM, namesAllTests: true }));
    const namesAllTests = sizeWithAll <= Math.min(room, sizeOf(parts) + limits.dataBudget * ALL_NAMES_SHARE);
    const least = { ...NO_ROOM, namesAllTests };
    if (parts.every(({ kind }) => kind !== "more")) return listing(least);

    /** How many more of something fit in a share of the data budget. */
    const mostOf = (key: "briefCauses" | "namedPlaces", rest: Room, share: number): Room => {
      const budget = Math.min(room, sizeOf(listing(rest)) + limits.dataBudget * share);
      const fits = (count: number): boolean => sizeOf(listing({ ...rest, [key]: count })) <= budget;
      return { ...rest, [key]: largestFitting(Math.min(problems.length, MOST_LISTED), fits) };
    };
    const allCauses = listing({ ...least, briefCauses: MOST_LISTED });
    if (sizeOf(allCauses) <= Math.min(room, sizeOf(listing(least)) + limits.dataBudget * ALL_MESSAGES_SHARE))
      return allCauses;
    return listing(mostOf("namedPlaces", mostOf("briefCauses", least, MESSAGES_SHARE), NAMES_SHARE));
  }
  const fitting = largestFitting(parts.length, (count) => sizeOf(firstProblems(parts, count)) <= room);
  return firstProblems(parts, fitting);
}

/** After a failure, the last notes are the likeliest to be about it. Those with no room are still ranked as evidence. */
function fitNotes(analysis: Analysis, room: number, sizeOf: Measure): DisplayPart[] {
  const isFailure = isAboutFailure(analysis);
  const notes = analysis.assessment.notes.map(({ lines, span }): DisplayPart => {
    const kept = new KeptLines(NOTE_LINES);
    const isCut = isFailure && lines.length > NOTE_LINES;
    if (isCut) for (const line of lines) kept.add(line);
    return { kind: "note", lines: isCut ? kept.lines : lines, span };
  });
  const budget = isFailure ? Math.min(room, analysis.limits.dataBudget / 2) : room;
  const some = (count: number): DisplayPart[] =>
    isFailure ? notes.slice(notes.length - count) : notes.slice(0, count);
  return some(largestFitting(notes.length, (count) => sizeOf(some(count)) <= budget));
}

/** When not all sections fit, those with the most lines are kept. */
function fitOutline({ results }: Analysis, room: number, sizeOf: Measure): DisplayPart[] {
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const sizes = sections.map(({ from, count }, index) =>
    count > 1 ? count : (sections[index + 1]?.from ?? results.lineCount) - from,
  );
  const largestFirst = [...sections.keys()].sort((a, b) => (sizes[b] as number) - (sizes[a] as number));
  const total = sections.length;
  const outline = (count: number): DisplayPart[] => {
    const kept = new Set(largestFirst.slice(0, count));
    const entries = sections.filter((_, index) => kept.has(index));
    return count === 0 ? [] : [{ kind: "outline", entries, more: total - count }];
  };
  return outline(largestFitting(total, (count) => sizeOf(outline(count)) <= room));
}

/**
 * An error with no name and no place may only report that something else failed. And where a run went on for long after
 * its tools were done, it did not end because of them.
 */
function isFullyExplained(analysis: Analysis): boolean {
  const { assessment, results } = analysis;
  const explaining = assessment.tools.filter(({ problems }) => problems.some(isSpecific));
  if (listedProblems(analysis).filter(isError).length >= PROBLEMS_IN_FULL && explaining.length === 0)
    return true;
  const end = Math.max(...explaining.map(({ spans }) => spans.at(-1)?.to ?? 0));
  const isInPlay = ({ step }: Line): boolean => !results.failedStep || step?.outcome === "failed";
  const later = results.lines.filter(
    (line) => line.number > end && line.role === "unknown" && isInPlay(line),
  );
  const explainedSteps = new Set(
    explaining.flatMap(({ problems }) => problems.filter(isSpecific).map(({ step }) => step)),
  );
  const hasOtherFailure =
    results.failedTitles.length > 1 && results.failedTitles.some((title) => !explainedSteps.has(title));
  return assessment.isExplained && explaining.length > 0 && !hasOtherFailure && later.length <= CLOSING_LINES;
}

/** What a tool prints after its problems, such as a table of timings, was asked for. It is shown whole, or ranked. */
function closingReport({ assessment, results, fits, limits }: Analysis, rows: readonly Row[]): number[] {
  if (!fits || results.hasSteps) return [];
  const end = assessment.problems.reduce((last, { span }) => Math.max(last, span.to), 0);
  const closing = rows.flatMap(({ line }, index) =>
    line.number > end && line.role === "unknown" ? index : [],
  );
  const size = closing.reduce((total, index) => total + (rows[index] as Row).text.length, 0);
  return size <= limits.dataBudget * REPORT_SHARE ? closing : [];
}

function fitEvidence(
  analysis: Analysis,
  shown: readonly DisplayPart[],
  room: number,
  sizeOf: Measure,
): DisplayPart[] {
  const { limits } = analysis;
  const { rows, candidates, isFailure, isRepetitive, strongest, options } = gatherEvidence(
    analysis,
    shown,
    room,
    areWarningsWanted(analysis),
  );
  const complete = withHeadings(rows, options.marker === undefined ? undefined : room);
  const above = (price: number, extra: readonly number[] = []): DisplayPart[] => {
    const chosen = selectLines(candidates, price);
    for (const index of extra) chosen[index] = 1;
    return excerptParts(rows, complete(chosen), options);
  };
  /** The lowest price from `least` up at which the lines fit. */
  const priceFor = (least: number, budget: number, extra?: readonly number[]): number => {
    const priceAt = (step: number): number => least + (HIGHEST_PRICE - least) * (1 - step / PRICE_STEPS) ** 2;
    return priceAt(largestFitting(PRICE_STEPS, (step) => sizeOf(above(priceAt(step), extra)) <= budget));
  };

  if (isFailure) {
    const isExplained = isFullyExplained(analysis);
    let price = HIGHEST_PRICE;
    for (const { score, share, isWhole } of TIERS[isExplained ? "explained" : "unexplained"]) {
      const budget = Math.min(room, limits.dataBudget * share);
      if (score >= price) continue;
      if (!isWhole) price = Math.min(price, priceFor(score, budget));
      else if (sizeOf(above(score)) <= budget) price = score;
    }
    const wanted = isExplained
      ? closingReport(analysis, rows)
      : firstOfEachKind(rows, candidates, limits.dataBudget * KINDS_SHARE);
    for (const [least, extra] of [
      [price, [...strongest, ...wanted]],
      [price, strongest],
      [HIGHEST_PRICE, strongest],
    ] as const) {
      const parts = above(least, extra);
      if (sizeOf(parts) <= room) return parts;
    }
    return above(price);
  }
  const all = above(-HIGHEST_PRICE);
  if (sizeOf(all) <= room) return all;
  const outline = fitOutline(analysis, room * OUTLINE_SHARE, sizeOf);
  const left = room - sizeOf(outline);
  const isLogOfErrors = isRepetitive && analysis.assessment.verdict === "problems";
  const budget = isLogOfErrors ? sizeOf(above(WEIGHTS.textEnd)) + limits.dataBudget * ENDS_SHARE : left;
  const odd = sizeOf(above(HIGHEST_PRICE, strongest)) <= Math.min(left, budget) / 2 ? strongest : [];
  return [...outline, ...above(priceFor(0, Math.min(left, budget), odd), odd)];
}

function withOutputSpans(analysis: Analysis, parts: readonly DisplayPart[]): DisplayPart[] {
  return parts.map((part) =>
    "span" in part && part.span ? located(analysis, { ...part, span: part.span }) : part,
  );
}

/** The room goes to the verdict, the problems, the notes and the evidence, in turn. Spans count the lines as they were read. */
export function fitParts(analysis: Analysis): DisplayPart[] {
  const sizeOf: Measure = (parts) => byteLength(printDisplay(withOutputSpans(analysis, parts), analysis));
  const parts: DisplayPart[] = [verdictPart(analysis)];
  const room = (): number => analysis.limits.displayCap - sizeOf(parts);
  if (!isContentOrData(analysis.commandInfo.category) || !analysis.assessment.isPlainText) {
    parts.push(...fitProblems(analysis, room() - OMISSION_ROOM, sizeOf));
    parts.push(...fitNotes(analysis, room() - OMISSION_ROOM, sizeOf));
  }
  parts.push(...fitEvidence(analysis, parts, room(), sizeOf));
  return parts;
}

/** The display of a run, within its cap. */
export function fitDisplay(analysis: Analysis): DisplayPart[] {
  return withOutputSpans(analysis, fitParts(analysis));
}
