import { type CommandInfo, isContentOrData } from "../command/inspect.js";
import type { Documents } from "../input/records/translator.js";
import type { ReaderResults } from "../read/reader.js";
import type { Assessment } from "./assessment.js";

/**
 * What a run's output is, which decides how its lines are ranked and printed.
 * - `failure`: the lines that best tell what went wrong are wanted.
 * - `status`: a tool's account of work that went well. All that is not routine is wanted.
 * - `text`: a file or a listing that was asked for. Its lines stay exact.
 * - `records`: a JSON document that no pattern knows.
 */
export type OutputKind = "failure" | "status" | "text" | "records";

/** The run failed, or is the log of a job that did. */
export function hasFailure(assessment: Assessment, results: ReaderResults): boolean {
  return assessment.verdict === "failed" || results.hasFailedStep || assessment.toolsFoundErrors;
}

export function kindOfOutput(
  { category }: CommandInfo,
  results: ReaderResults,
  assessment: Assessment,
  documents: Documents | undefined,
): OutputKind {
  // A saved log of a job is printed as any file is, but it is read to learn why the job failed.
  if (results.hasFailedStep && !assessment.isPlainText) return "failure";
  if (isContentOrData(category)) return documents?.isData ? "records" : "text";
  return hasFailure(assessment, results) ? "failure" : "status";
}
