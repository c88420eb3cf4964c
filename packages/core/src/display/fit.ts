import { isContentOrData } from "../command/inspect.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { KeptLines } from "../read/kept-lines.js";
import { byteLength } from "../text/size.js";
import { type Analysis, areWarningsWanted, inOutput, isAboutFailure, listedProblems } from "./analysis.js";
import { fitEvidence } from "./fit-evidence.js";
import { verdictPart } from "./headline.js";
import { largestFitting, type Measure } from "./measure.js";
import { type DisplayPart, withSpans } from "./parts.js";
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
/** The shares of the data budget for problems past the first 20: for their messages, and then for bare names. */
const MESSAGES_SHARE = 0.15;
const NAMES_SHARE = 0.1;
/** Larger shares, used when they make the list complete. Only a complete list spares the agent a recall. */
const ALL_MESSAGES_SHARE = 0.6;
const ALL_NAMES_SHARE = 0.2;
const MOST_LISTED = 255;
/** After a failure, a longer note is cut to this. */
const NOTE_LINES = 40;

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

    /** Raises `key` as far as fits in an extra `share` of the data budget. */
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

/** After a failure the last notes are preferred, as they are likelier to be about it. The rest compete as evidence. */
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

function withOutputSpans(analysis: Analysis, parts: readonly DisplayPart[]): DisplayPart[] {
  return withSpans(parts, (span) => inOutput(analysis, span));
}

/** Fills the display in order: verdict, problems, notes, evidence. The parts' spans hold line ids, not line numbers. */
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
