import type { Assessment } from "../assess/assessment.js";
import type { Problem } from "../classification.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf, isError, isSpecific } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { type Cause, chooseCauses, groupBy } from "./causes.js";
import { type Detail, renderCauses, renderRest } from "./problems.js";

const FULL: Detail = { lines: 60, source: 9, frames: 4, width: 440 };
const BRIEF: Detail = { lines: 2, source: 0, frames: 1, width: 240 };
const MINIMAL: Detail = { lines: 0, source: 0, frames: 0, width: 160 };
/** Tried in turn until the problems fit. Every problem keeps its name, place and message to the last. */
const DETAIL_STEPS: readonly Detail[] = [
  FULL,
  { lines: 6, source: 2, frames: 2, width: 240 },
  BRIEF,
  MINIMAL,
];

const INCIDENTAL_WARNINGS = 3;
/** Counting this few would save next to nothing over showing them. */
const QUOTA_TOLERANCE = 4;
const MINOR_QUOTA = 3;
/** Up to this many warnings, each keeps its source lines. */
const FEW_WARNINGS = 5;

interface ProblemListOptions {
  readonly budget: number;
  /** Warnings were not what the command was run for, and did not make it fail. */
  readonly areWarningsIncidental: boolean;
}

function renderUncountedErrors(uncountedErrors: readonly Problem[]): string[] {
  if (uncountedErrors.length === 0) return [];
  const families = groupBy(uncountedErrors, familyOf).map((family) => ({
    ...family[0],
    count: family.reduce((total, { count }) => total + count, 0),
  }));
  const causes = chooseCauses(families, MINOR_QUOTA);
  const rest = renderRest(causes, "kind", 0, ({ length }) => length);
  return ["also printed:", ...renderCauses(causes, MINIMAL, true), ...rest];
}

/**
 * Each kind of problem has a quota of its own, so that many "ERROR" lines cannot displace a failed test.
 * The kinds that say least get little room beside those that say more.
 */
function chooseByKind(problems: readonly Problem[], quota: number): Cause[] {
  const specific = problems.filter(isSpecific);
  const vague = problems.filter((problem) => !isSpecific(problem));
  const fitsAll = problems.length <= quota + (quota >= PROBLEMS_IN_FULL ? QUOTA_TOLERANCE : 0);
  if (fitsAll) return chooseCauses([...specific, ...vague], problems.length);
  const isNamed = ({ name }: Problem): boolean => name !== undefined;
  const isUnnamed = ({ name }: Problem): boolean => name === undefined;
  const tests = specific.filter(isNamed);
  const least = quota < PROBLEMS_IN_FULL ? 0 : MINOR_QUOTA;
  return [
    ...chooseCauses(tests, quota),
    ...chooseCauses(specific.filter(isUnnamed), quota),
    ...chooseCauses(vague.filter(isNamed), Math.max(least, quota - tests.length)),
    ...chooseCauses(vague.filter(isUnnamed), Math.max(least, quota - specific.length)),
  ];
}

function renderAt(detail: Detail, assessment: Assessment, options: ProblemListOptions): string[] {
  const { problems, uncountedErrors, overflow } = assessment;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const errorCauses = chooseByKind(errors, PROBLEMS_IN_FULL);
  const specificCount = errors.filter(
    (error) => isSpecific(error) && (error.name ?? error.frames.length === 0),
  ).length;
  const room = Math.max(0, PROBLEMS_IN_FULL - specificCount);
  const warningQuota = options.areWarningsIncidental ? Math.min(room, INCIDENTAL_WARNINGS) : room;
  const warningCauses = chooseByKind(warnings, warningQuota);
  const areManyWarnings = warnings.length > FEW_WARNINGS;
  const isTerse = options.areWarningsIncidental || (errors.length > 0 && areManyWarnings);
  return [
    ...renderCauses(errorCauses, detail, errors.length > PROBLEMS_IN_FULL),
    ...renderRest(errorCauses, "error", overflow.error),
    ...renderCauses(warningCauses, isTerse && detail !== MINIMAL ? BRIEF : detail, areManyWarnings),
    ...renderRest(warningCauses, "warning", overflow.warning),
    ...renderUncountedErrors(uncountedErrors),
  ];
}

/** Errors, then warnings, then uncounted errors, in as much detail as the budget allows. */
export function renderProblemList(assessment: Assessment, options: ProblemListOptions): string[] {
  let lines: string[] = [];
  for (const detail of DETAIL_STEPS) {
    lines = renderAt(detail, assessment, options);
    if (sizeOfLines(lines) <= options.budget) return lines;
  }
  return fitLinesAndCount(lines, options.budget);
}
