import type { Assessment } from "../assess/assessment.js";
import type { Problem } from "../classification.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf, isError, isFirm } from "../problem-kinds.js";
import { fitLinesAndCount, sizeOfLines } from "../text/size.js";
import { type Cause, chooseCauses, groupBy } from "./causes.js";
import { type Detail, renderCauses, renderRest } from "./problems.js";

const FULL: Detail = { lines: 60, source: 9, frames: 4, width: 440 };
const BRIEF: Detail = { lines: 2, source: 0, frames: 1, width: 240 };
const BARE: Detail = { lines: 0, source: 0, frames: 0, width: 160 };
/** Tried in turn until the problems fit. Every problem keeps its name, place and message to the last. */
const DETAIL_STEPS: readonly Detail[] = [FULL, { lines: 6, source: 2, frames: 2, width: 240 }, BRIEF, BARE];

const INCIDENTAL_WARNINGS = 3;
/** Counting this few would save next to nothing over showing them. */
const GRACE = 4;
const REMARKS = 3;
/** Up to this many warnings, each keeps its source lines. */
const FEW_WARNINGS = 5;

export interface FindingsOptions {
  readonly budget: number;
  /** Warnings were not what the command was run for, and did not make it fail. */
  readonly areWarningsIncidental: boolean;
}

function renderRemarks(remarks: readonly Problem[]): string[] {
  if (remarks.length === 0) return [];
  const families = groupBy(remarks, familyOf).map((family) => ({
    ...family[0],
    count: family.reduce((total, { count }) => total + count, 0),
  }));
  const causes = chooseCauses(families, REMARKS);
  const rest = renderRest(causes, "kind", 0, ({ length }) => length);
  return ["also printed:", ...renderCauses(causes, BARE, true), ...rest];
}

/**
 * Each kind of problem has a quota of its own, so that a flood of stray "ERROR" lines cannot crowd out a failed test.
 * The kinds that say least get little room beside those that say more.
 */
function chooseByKind(problems: readonly Problem[], quota: number): Cause[] {
  const firm = problems.filter(isFirm);
  const vague = problems.filter((problem) => !isFirm(problem));
  const fitsAll = problems.length <= quota + (quota >= PROBLEMS_IN_FULL ? GRACE : 0);
  if (fitsAll) return chooseCauses([...firm, ...vague], problems.length);
  const isNamed = ({ name }: Problem): boolean => name !== undefined;
  const isUnnamed = ({ name }: Problem): boolean => name === undefined;
  const tests = firm.filter(isNamed);
  const least = quota < PROBLEMS_IN_FULL ? 0 : REMARKS;
  return [
    ...chooseCauses(tests, quota),
    ...chooseCauses(firm.filter(isUnnamed), quota),
    ...chooseCauses(vague.filter(isNamed), Math.max(least, quota - tests.length)),
    ...chooseCauses(vague.filter(isUnnamed), Math.max(least, quota - firm.length)),
  ];
}

function renderAt(detail: Detail, assessment: Assessment, options: FindingsOptions): string[] {
  const { problems, remarks, unheld } = assessment;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const errorCauses = chooseByKind(errors, PROBLEMS_IN_FULL);
  const firmCount = errors.filter(
    (error) => isFirm(error) && (error.name ?? error.frames.length === 0),
  ).length;
  const room = Math.max(0, PROBLEMS_IN_FULL - firmCount);
  const warningQuota = options.areWarningsIncidental ? Math.min(room, INCIDENTAL_WARNINGS) : room;
  const warningCauses = chooseByKind(warnings, warningQuota);
  const areManyWarnings = warnings.length > FEW_WARNINGS;
  const isTerse = options.areWarningsIncidental || (errors.length > 0 && areManyWarnings);
  return [
    ...renderCauses(errorCauses, detail, errors.length > PROBLEMS_IN_FULL),
    ...renderRest(errorCauses, "error", unheld.error),
    ...renderCauses(warningCauses, isTerse && detail !== BARE ? BRIEF : detail, areManyWarnings),
    ...renderRest(warningCauses, "warning", unheld.warning),
    ...renderRemarks(remarks),
  ];
}

/** Errors, then warnings, then remarks, in as much detail as the budget allows. */
export function renderFindings(assessment: Assessment, options: FindingsOptions): string[] {
  let lines: string[] = [];
  for (const detail of DETAIL_STEPS) {
    lines = renderAt(detail, assessment, options);
    if (sizeOfLines(lines) <= options.budget) return lines;
  }
  return fitLinesAndCount(lines, options.budget);
}
