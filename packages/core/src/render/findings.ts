import { type Assessment, isError } from "../assess.js";
import type { Problem } from "../classification.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { familyOf } from "../read/problem-log.js";
import { fitLines, sizeOfLines } from "../text/size.js";
import { chooseCauses, groupBy } from "./causes.js";
import { type Detail, renderCauses, renderRest } from "./problems.js";

const FULL: Detail = { lines: 60, source: 9, frames: 4, width: 420 };
const BRIEF: Detail = { lines: 2, source: 0, frames: 1, width: 240 };
const BARE: Detail = { lines: 0, source: 0, frames: 0, width: 160 };
/** Tried in turn until the problems fit. Every problem keeps its name, place and message to the last. */
const DETAIL_STEPS: readonly Detail[] = [FULL, { lines: 6, source: 2, frames: 2, width: 240 }, BRIEF, BARE];

const INCIDENTAL_WARNINGS = 3;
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
  const lines = [...renderCauses(causes, BARE, true), ...renderRest(causes, "kind", families.length)];
  return ["also printed:", ...lines];
}

function renderAt(detail: Detail, assessment: Assessment, options: FindingsOptions): string[] {
  const { problems, remarks, unheld } = assessment;
  const errors = problems.filter(isError);
  const warnings = problems.filter((problem) => !isError(problem));
  const room = Math.max(0, PROBLEMS_IN_FULL - errors.length);
  const errorCauses = chooseCauses(errors, PROBLEMS_IN_FULL);
  const warningCauses = chooseCauses(
    warnings,
    options.areWarningsIncidental ? Math.min(room, INCIDENTAL_WARNINGS) : room,
  );
  const isTerse = options.areWarningsIncidental || (errors.length > 0 && warnings.length > FEW_WARNINGS);
  return [
    ...renderCauses(errorCauses, detail, errors.length > PROBLEMS_IN_FULL),
    ...renderRest(errorCauses, "error", errors.length + unheld.error),
    ...renderCauses(
      warningCauses,
      isTerse && detail !== BARE ? BRIEF : detail,
      warnings.length > FEW_WARNINGS,
    ),
    ...renderRest(warningCauses, "warning", warnings.length + unheld.warning),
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
  return [...fitLines(lines, options.budget - 4), "…"];
}
