import type { RunEnd, Snapshot } from "../classification.js";
import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import type { Documents } from "../input/records/translator.js";
import type { Limits } from "../limits.js";
import { GENERIC_PATTERN } from "../pack.js";
import type { Problem, Span } from "../problem.js";
import { isError, isSelfContained, isSpecific } from "../problem-kinds.js";
import { WHOLE_SHARE } from "../rank/weights.js";
import type { ReaderResults } from "../read/reader.js";
import type { PatternReport } from "../read/report-builder.js";
import type { Assessment } from "../verdict/assessment.js";
import { hasFailure, type OutputKind } from "../verdict/output-kind.js";
import { isNamed } from "../verdict/trust.js";

const FEW_PROBLEMS = 8;

/** Everything that is known of a finished run. A display is made from this alone. */
export interface Analysis {
  readonly commandInfo: CommandInfo;
  readonly results: ReaderResults;
  readonly assessment: Assessment;
  readonly kind: OutputKind;
  readonly end: RunEnd;
  readonly limits: Limits;
  readonly cwd: string | undefined;
  readonly size: number;
  /** A host would show the output whole. */
  readonly fits: boolean;
  readonly documents: Documents | undefined;
  readonly snapshot: Snapshot | undefined;
}

/** Converts line ids to line numbers in the text that the reader saw, where records stand in for documents. */
export function numbered({ numberOf }: ReaderResults, { from, to }: Span): Span {
  return { from: numberOf(from), to: numberOf(to) };
}

/** Converts line ids to the output's line numbers or JSON path, as `pith recall` takes them. */
export function inOutput({ results, documents }: Analysis, ids: Span): Span {
  const span = numbered(results, ids);
  return documents ? documents.lineMap.resolve(span) : span;
}

/**
 * Whether a pack found a specific problem that explains the run. A vague error such as "build failed" does not count.
 */
export function isExplainedByPack({ assessment }: Analysis): boolean {
  const explains = ({ pattern, problems }: PatternReport): boolean =>
    problems.some((problem) => isSpecific(problem) && (isError(problem) || pattern.category === "lint"));
  return assessment.isExplained && assessment.tools.some(explains);
}

/** Whether a tool also ran, as in `cat a.js && npm test`: it has trusted totals, or its errors explain the failure. */
export function ranTool(analysis: Analysis): boolean {
  const { commandInfo, assessment } = analysis;
  const hasTotals = assessment.trusted.some((report) => isNamed(commandInfo, report));
  const explainsFailure = assessment.verdict === "failed" && isExplainedByPack(analysis);
  return commandInfo.isMixed && (hasTotals || explainsFailure);
}

/** The command printed a file or a listing, and no tool ran beside it. */
export function isOnlyText(analysis: Analysis): boolean {
  return isContentOrData(analysis.commandInfo.category) && !ranTool(analysis);
}

export function isAboutFailure({ assessment, results }: Analysis): boolean {
  return hasFailure(assessment, results);
}

/**
 * The problems that the display lists. The generic reader can pair a message with the wrong place, so its problems are
 * normally shown as plain lines instead. They are listed only when they are many and the lines would not fit, and then
 * only those that have both a place and a message.
 */
export function listedProblems({ assessment, results, limits }: Analysis): Problem[] {
  const isGeneric = ({ pattern }: Problem): boolean => pattern === GENERIC_PATTERN;
  const found = assessment.problems.filter((problem) => isGeneric(problem) && isSelfContained(problem));
  const size = results.lines.reduce(
    (total, { role, text }) => total + (role === "unknown" ? text.length : 0),
    0,
  );
  const listsGeneric = found.length > FEW_PROBLEMS && size > limits.dataBudget * WHOLE_SHARE;
  return assessment.problems.filter(
    (problem) => !isGeneric(problem) || (listsGeneric && isSelfContained(problem)),
  );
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
