// Roles are assigned while the run is read. This revises them once the verdict and the listed problems are known.

import { GENERIC_PATTERN } from "../pack.js";
import type { Problem } from "../problem.js";
import { isSelfContained, isSpecific } from "../problem-kinds.js";
import type { Line, Role } from "../read/line.js";
import { says } from "../read/words.js";
import { CUT } from "../text/size.js";
import { SpanSet } from "../text/spans.js";
import { isBareFailure } from "../verdict/assessment.js";
import { type Analysis, isAboutFailure, listedProblems, ranTool } from "./analysis.js";
import type { DisplayPart } from "./parts.js";
import { printDisplay } from "./print.js";

/** A long line may be shown with its middle cut, so only this much of its start and its end is compared. */
const COMPARED_WIDTH = 100;
const COMPARED_END = 40;
/** An unclaimed line shorter than this could appear in the display by chance, so it never counts as already shown. */
const DISTINCT_WIDTH = 20;
const LEFT_OUT: readonly Role[] = ["routine", "passed", "frame", "detail"];
const WORD = /[\p{L}\p{N}_]+/gu;
/** A duration or a percentage. */
const MEASURE = /[\d.]+ ?(?:m?s\b|sec\b|%)/g;

export function squeeze(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

/** Whether `shownText`, which has been through `squeeze`, contains the line, whole or with its middle cut. */
function holds(shownText: string, line: string): boolean {
  const text = squeeze(line);
  if (text.length <= COMPARED_WIDTH + COMPARED_END) return shownText.includes(text);
  const start = shownText.indexOf(text.slice(0, COMPARED_WIDTH));
  if (start === -1) return false;
  const isCut = shownText.slice(start, start + text.length).includes(CUT);
  return isCut ? shownText.includes(text.slice(-COMPARED_END), start) : shownText.includes(text, start);
}

/**
 * Tools spell one test's name in several ways, such as `Cart.adds` and `Cart > adds`, but the last word is the same.
 */
function lastWordOf(problem: Pick<Problem, "name"> | undefined): string | undefined {
  return problem?.name?.match(/\w+(?=\W*$)/)?.[0];
}

function spansInFull(shown: readonly DisplayPart[]): SpanSet {
  return new SpanSet(
    shown.flatMap((part) => (part.kind === "problem" || part.kind === "note" ? part.span : [])),
  );
}

/**
 * Resets roles to `unknown`, since every line of a file or a listing is wanted. If a tool ran too, the lines that are
 * clearly the tool's keep their roles. Most noise is reset even then, as a noise rule could match a line of the file.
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

/** Returns a test of whether the headline, a problem or a note already gives a line's information. */
export function saidBy(analysis: Analysis, shown: readonly DisplayPart[]): (line: Line) => boolean {
  const { assessment } = analysis;
  const shownText = squeeze(printDisplay(shown));
  const inFull = spansInFull(shown.filter((part) => part.kind !== "problem" || !part.isBrief));
  const listed = listedProblems(analysis);
  const starts = new Set(listed.map(({ span }) => span.from));
  const names = new Set(listed.flatMap((problem) => lastWordOf(problem) ?? []));
  // A problem that is only named or counted, not shown in full, still covers all of its lines.
  const counted = new SpanSet(listed.filter(isSpecific).map(({ span }) => span));
  const shownWords = new Set(shownText.match(WORD));
  const addsNothing = (text: string): boolean =>
    (text.replace(MEASURE, "").match(WORD) ?? []).every(
      (word) => shownWords.has(word) || says("trouble", word),
    );
  return ({ block, role, id, body, text }) => {
    // The line itself says that its test passed, so a word of trouble in it is part of the test's name.
    if (role === "passed" || holds(shownText, body || text)) return true;
    if (counted.contains(id) && !inFull.contains(id)) return true;
    // A claimed line is covered if it adds only words like "failed", or if it was left out and mentions no trouble.
    if (role !== "unknown" && addsNothing(text)) return true;
    if (LEFT_OUT.includes(role) && !says("trouble", text) && !says("doubt", text)) return true;
    if (block?.kind === "tally")
      return assessment.inHeadline.some(({ pattern }) => pattern.name === block.pattern);
    if (role !== "reported") return role !== "detail" && role !== "unknown" && inFull.contains(id);
    return inFull.contains(id) || names.has(lastWordOf(block?.problem) ?? "") || starts.has(block?.from ?? 0);
  };
}

/** The lines with their final roles. Those that `shown` already covers become `reported`. */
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
    // Outside a test run, a line that looks like a passing test may be a table row, so treat it as unknown.
    return isTestRun || step?.title !== undefined || block ? role : "unknown";
  };

  const finalRole = (line: Line): Role => {
    const { block, body, id } = line;
    const role = claimedRole(line);
    if (role === "routine") {
      if (inFull.contains(id)) return "reported";
      // In a long run, keep each failed suite's own totals. They show where the suite ends, which the summary does not.
      const isOfFailedSuite =
        block?.kind === "tally" && size > limits.displayCap && /\d/.test(body) && says("failure", body);
      return isOfFailedSuite || (!isAboutFailure(analysis) && isBareFailure(line)) ? "unknown" : role;
    }
    if (role !== "unknown" && role !== "printed" && role !== "detail") return role;
    // The line is inside a pack's problem, which took it in with an `above` clause.
    if (role === "unknown" && body === line.text && ofPacks.contains(id)) return "reported";
    if (role === "detail" && !block?.problem && inFull.contains(id) && !says("failure", body))
      return "reported";
    if (role === "detail" && block?.problem) {
      // Drop the details of a problem that is only named. Of one that has a message, keep only those that mention
      // trouble.
      const isOnlyNamed = block.kind !== "failed" && block.kind !== "test" && !inFull.contains(id);
      const hasWords = block.kind === "test" || (block.problem.message !== "" && isSpecific(block.problem));
      if (isOnlyNamed || (hasWords && !says("trouble", body))) return "reported";
    }
    const isDistinct = role !== "unknown" || squeeze(body).length >= DISTINCT_WIDTH;
    return isDistinct && holds(shownText, body) ? "reported" : role;
  };

  return results.lines.map((line) => {
    const role = finalRole(line);
    return role === line.role ? line : { ...line, role };
  });
}
