// A line got its role before the run ended. Here it is settled, now that the verdict and the listed problems are known.

import { GENERIC_PATTERN } from "../pack.js";
import type { Problem } from "../problem.js";
import { isSelfContained, isSpecific } from "../problem-kinds.js";
import type { Line, Role } from "../read/line.js";
import { saysDoubt, saysFailed, saysTrouble } from "../read/words.js";
import { CUT } from "../text/size.js";
import { SpanSet } from "../text/spans.js";
import { isBareFailure } from "../verdict/assessment.js";
import { type Analysis, isAboutFailure, listedProblems, ranTool } from "./analysis.js";
import type { DisplayPart } from "./parts.js";
import { printDisplay } from "./print.js";

/** A problem that cuts a line still shows so much of its start, and of its end. */
const COMPARED_WIDTH = 100;
const COMPARED_END = 40;
/** A shorter line that is in no problem's block could be part of anything. */
const DISTINCT_WIDTH = 20;
const LEFT_OUT: readonly Role[] = ["routine", "passed", "frame", "detail"];
const WORD = /[\p{L}\p{N}_]+/gu;
/** A duration or a percentage. */
const MEASURE = /[\d.]+ ?(?:m?s\b|sec\b|%)/g;

export function squeeze(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** Whether squeezed text has the line, whole or with its middle cut. */
function holds(shownText: string, line: string): boolean {
  const text = squeeze(line);
  if (text.length <= COMPARED_WIDTH + COMPARED_END) return shownText.includes(text);
  const start = shownText.indexOf(text.slice(0, COMPARED_WIDTH));
  if (start === -1) return false;
  const isCut = shownText.slice(start, start + text.length).includes(CUT);
  return isCut ? shownText.includes(text.slice(-COMPARED_END), start) : shownText.includes(text, start);
}

/** A test is named in several ways, which all end alike. */
function lastWordOf(problem: Pick<Problem, "name"> | undefined): string | undefined {
  return problem?.name?.match(/\w+(?=\W*$)/)?.[0];
}

function spansInFull(shown: readonly DisplayPart[]): SpanSet {
  return new SpanSet(
    shown.flatMap((part) => (part.kind === "problem" || part.kind === "note" ? part.span : [])),
  );
}

/**
 * Every line of a file or a listing was asked for. A tool that ran beside one keeps the lines that can only be its own:
 * a rule for noise could fit a line of the file, or a bare name in the listing.
 */
export function asText(analysis: Analysis, shown: readonly DisplayPart[]): Line[] {
  const { commandInfo, results, assessment } = analysis;
  const hasTool = ranTool(analysis);
  const inFull = spansInFull(shown);
  return (hasTool ? withFinalRoles(analysis, shown) : results.lines).map((line, index) => {
    const { role, genericRole, id, body } = line;
    const isNoise =
      role === "routine" && !genericRole && commandInfo.category === "data" && /\S\s+\S/.test(body);
    const isReported = role !== "unknown" && inFull.contains(id) && results.lines[index]?.role !== "unknown";
    if (hasTool && (role === "passed" || isNoise || isReported)) return line;
    return {
      ...line,
      role: "unknown",
      step: undefined,
      block: assessment.isPlainText ? undefined : line.block,
    };
  });
}

/** Returns a test of whether the display has the text of a line. */
export function quotedBy(shown: readonly DisplayPart[]): (line: Line) => boolean {
  const shownText = squeeze(printDisplay(shown));
  return ({ body, text }) => holds(shownText, body || text);
}

/** Returns a test of whether the first line, a problem or a note says what a line does. */
export function saidBy(analysis: Analysis, shown: readonly DisplayPart[]): (line: Line) => boolean {
  const { assessment } = analysis;
  const shownText = squeeze(printDisplay(shown));
  const inFull = spansInFull(shown.filter((part) => part.kind !== "problem" || !part.isBrief));
  const listed = listedProblems(analysis);
  const starts = new Set(listed.map(({ span }) => span.from));
  const names = new Set(listed.flatMap((problem) => lastWordOf(problem) ?? []));
  // Past the first 20, a problem has a line or is counted, and that stands for all its lines.
  const counted = new SpanSet(listed.filter(isSpecific).map(({ span }) => span));
  const shownWords = new Set(shownText.match(WORD));
  const addsNothing = (text: string): boolean =>
    (text.replace(MEASURE, "").match(WORD) ?? []).every((word) => shownWords.has(word) || saysTrouble(word));
  return ({ block, role, id, body, text }) => {
    // The line itself says that its test passed, so a word of trouble in it is part of the test's name.
    if (role === "passed" || holds(shownText, body || text)) return true;
    if (counted.contains(id) && !inFull.contains(id)) return true;
    // A pattern has read it, and only the tool's way to say "failed" is missing, or it does not speak of trouble at all.
    if (role !== "unknown" && addsNothing(text)) return true;
    if (LEFT_OUT.includes(role) && !saysTrouble(text) && !saysDoubt(text)) return true;
    if (block?.kind === "tally")
      return assessment.inHeadline.some(({ pattern }) => pattern.name === block.pattern);
    if (role !== "reported") return role !== "detail" && role !== "unknown" && inFull.contains(id);
    return inFull.contains(id) || names.has(lastWordOf(block?.problem) ?? "") || starts.has(block?.from ?? 0);
  };
}

/** The lines, of which those that `shown` stands for are `reported`. */
export function withFinalRoles(analysis: Analysis, shown: readonly DisplayPart[]): Line[] {
  const { results, size, limits } = analysis;
  const listed = listedProblems(analysis);
  const isTestRun =
    isAboutFailure(analysis) || [results.generic, ...results.tools].some((report) => report?.tallyCount);
  const shownText = squeeze(printDisplay(shown.filter(({ kind }) => kind !== "verdict")));
  const inFull = spansInFull(shown);
  const listedNames = new Set(listed.flatMap((problem) => lastWordOf(problem) ?? []));
  const ofPacks = new SpanSet(
    listed.flatMap(({ pattern, span, message }) =>
      pattern === GENERIC_PATTERN || message === "" ? [] : span,
    ),
  );
  const listsGeneric = listed.some(({ pattern }) => pattern === GENERIC_PATTERN);

  const claimedRole = ({ role, genericRole, block, step }: Line): Role => {
    const problem = block?.problem;
    const hasListedName = listedNames.has(lastWordOf(problem) ?? "");
    if (role === "blank") return role;
    if (block?.isCancelled) return role === "detail" ? "printed" : role;
    if (role === "printed" && hasListedName) return "detail";
    // The tool's totals do not count this failure, so a test printed it.
    if (!genericRole)
      return role === "reported" && block?.kind === "failed" && !hasListedName ? "unknown" : role;
    if (listsGeneric && problem && (hasListedName || isSelfContained(problem))) return genericRole;
    // Only totals make sure that lines which look like passing tests are no rows of a table.
    return isTestRun || step?.title !== undefined || block ? role : "unknown";
  };

  const finalRole = (line: Line): Role => {
    const { block, body, id } = line;
    const role = claimedRole(line);
    if (role === "routine") {
      if (inFull.contains(id)) return "reported";
      // In a long run, the totals of each suite that failed show where it ends, which their sum cannot.
      const isOfFailedSuite =
        block?.kind === "tally" && size > limits.displayCap && /\d/.test(body) && saysFailed(body);
      return isOfFailedSuite || (!isAboutFailure(analysis) && isBareFailure(line)) ? "unknown" : role;
    }
    if (role !== "unknown" && role !== "printed" && role !== "detail") return role;
    // A rule took it in from above its own line.
    if (role === "unknown" && body === line.text && ofPacks.contains(id)) return "reported";
    if (role === "detail" && !block?.problem && inFull.contains(id) && !saysFailed(body)) return "reported";
    if (role === "detail" && block?.problem) {
      // Past the first 20, a problem is only named. One that has its words needs no more of its lines but those of trouble.
      const isOnlyNamed = block.kind !== "failed" && block.kind !== "test" && !inFull.contains(id);
      const hasWords = block.kind === "test" || (block.problem.message !== "" && isSpecific(block.problem));
      if (isOnlyNamed || (hasWords && !saysTrouble(body))) return "reported";
    }
    const isDistinct = role !== "unknown" || squeeze(body).length >= DISTINCT_WIDTH;
    return isDistinct && holds(shownText, body) ? "reported" : role;
  };

  return results.lines.map((line) => {
    const role = finalRole(line);
    return role === line.role ? line : { ...line, role };
  });
}
