import type { Assessment } from "../assess/assessment.js";
import type { RunEnd, Snapshot } from "../classification.js";
import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import { type Limits, PROBLEMS_IN_FULL } from "../limits.js";
import { isError, isSelfContained } from "../problem-kinds.js";
import { hasErrorKeyword } from "../read/keyword-scanner.js";
import type { ReaderResults } from "../read/reader.js";
import { isRepetitive } from "./folded.js";

/** Output is unknown when more than this share of its lines is unmatched. */
const MOSTLY = 0.6;
/** The generic reader is trusted when at least this share of what looks like errors was read in full. */
const READ_IN_FULL = 0.25;

/** Everything that is known of a finished run. A display is made from this alone. */
export interface Analysis {
  readonly commandInfo: CommandInfo;
  readonly results: ReaderResults;
  readonly assessment: Assessment;
  readonly end: RunEnd;
  readonly limits: Limits;
  readonly cwd: string | undefined;
  readonly size: number;
  readonly lineCount: number;
  readonly jsonOutline: readonly string[] | undefined;
  readonly snapshot: Snapshot | undefined;
}

export function holdsOnlyEnds({ results, lineCount }: Analysis): boolean {
  return results.lines.length < lineCount;
}

/** Content, data, or the mostly unknown output of a command that succeeded: the agent ran it to read it. */
export function isWantedVerbatim({ commandInfo, assessment, results, end, jsonOutline }: Analysis): boolean {
  if (isContentOrData(commandInfo.category) || (jsonOutline !== undefined && !end.exitCode)) return true;
  const { verdict, isLog, unmatchedLines } = assessment;
  if (verdict === "failed" || isLog) return false;
  const printed = results.lines.filter(({ text }) => text.trim() !== "");
  if (unmatchedLines.length <= printed.length * MOSTLY) return false;
  // Totals under repetitive lines: a run of tests, in a format that nothing knows.
  return !(results.generic?.tallyCount && isRepetitive(unmatchedLines));
}

/** Something went wrong, in a format that neither a pack nor the generic reader could parse with confidence. */
export function isUnrecognisedFailure(analysis: Analysis): boolean {
  const { verdict, isExplained, isLog, problems, unmatchedLines } = analysis.assessment;
  const errors = problems.filter(isError);
  const hasGoneWrong = errors.length > 0 ? !isLog : verdict === "failed";
  if (!hasGoneWrong || isExplained || isWantedVerbatim(analysis)) return false;
  const relevant = errors.length > 0 ? errors : problems;
  const inFull = relevant.filter(isSelfContained).length;
  if (inFull >= PROBLEMS_IN_FULL) return false;
  const unread = unmatchedLines.filter(({ text }) => hasErrorKeyword(text)).length;
  return inFull === 0 || inFull < (relevant.length + unread) * READ_IN_FULL;
}

/** Warnings were not what the command was run for, and did not make it fail. */
export function areWarningsIncidental({ commandInfo, assessment, results }: Analysis): boolean {
  const categories = [commandInfo.category, ...results.tools.map(({ pattern }) => pattern.category)];
  const { verdict, problems, isLog } = assessment;
  if (categories.includes("lint") || (verdict === "failed" && !problems.some(isError))) return false;
  return commandInfo.category === "status" || isLog || problems.some(({ name }) => name !== undefined);
}
