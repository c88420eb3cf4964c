import type { Assessment } from "../assess/assessment.js";
import type { RunEnd, Snapshot } from "../classification.js";
import { isAskedFor, type Plan } from "../command/plan.js";
import { type Limits, PROBLEMS_IN_FULL } from "../limits.js";
import { isError, standsAlone } from "../problem-kinds.js";
import type { Results } from "../read/reader.js";
import { showsTrouble } from "../read/skim.js";
import { isRepetitive } from "./folded.js";

/** Output is unknown when more than this share of its lines is left over. */
const MOSTLY = 0.6;
/** The generic reader is trusted when at least this share of what looks like trouble was read in full. */
const READ_IN_FULL = 0.25;

/** Everything that a display is drawn from. */
export interface Scene {
  readonly plan: Plan;
  readonly results: Results;
  readonly assessment: Assessment;
  readonly end: RunEnd;
  readonly limits: Limits;
  readonly cwd: string | undefined;
  readonly size: number;
  readonly lineCount: number;
  readonly jsonOutline: readonly string[] | undefined;
  readonly snapshot: Snapshot | undefined;
}

export function holdsOnlyEnds({ results, lineCount }: Scene): boolean {
  return results.lines.length < lineCount;
}

/** Content, data, or the mostly unknown output of a command that succeeded: the agent ran it to read it. */
export function isReadAsIs({ plan, assessment, results, end, jsonOutline }: Scene): boolean {
  if (isAskedFor(plan.category) || (jsonOutline !== undefined && !end.exitCode)) return true;
  const { verdict, isLog, leftovers } = assessment;
  if (verdict === "failed" || isLog) return false;
  const printed = results.lines.filter(({ text }) => text.trim() !== "");
  if (leftovers.length <= printed.length * MOSTLY) return false;
  // Totals under repetitive lines: a run of tests, in a format that nothing knows.
  return !(results.generic?.tallyCount && isRepetitive(leftovers));
}

/** Something went wrong, in a format that neither a pack nor the generic reader could take apart with confidence. */
export function isUnfamiliar(scene: Scene): boolean {
  const { verdict, isExplained, isLog, problems, leftovers } = scene.assessment;
  const errors = problems.filter(isError);
  const hasGoneWrong = errors.length > 0 ? !isLog : verdict === "failed";
  if (!hasGoneWrong || isExplained || isReadAsIs(scene)) return false;
  const grounds = errors.length > 0 ? errors : problems;
  const inFull = grounds.filter(standsAlone).length;
  if (inFull >= PROBLEMS_IN_FULL) return false;
  const unread = leftovers.filter(({ text }) => showsTrouble(text)).length;
  return inFull === 0 || inFull < (grounds.length + unread) * READ_IN_FULL;
}

/** Warnings were not what the command was run for, and did not make it fail. */
export function areWarningsIncidental({ plan, assessment, results }: Scene): boolean {
  const categories = [plan.category, ...results.tools.map(({ pattern }) => pattern.category)];
  const { verdict, problems, isLog } = assessment;
  if (categories.includes("lint") || (verdict === "failed" && !problems.some(isError))) return false;
  return plan.category === "status" || isLog || problems.some(({ name }) => name !== undefined);
}
