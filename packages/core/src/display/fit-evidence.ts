import { PROBLEMS_IN_FULL } from "../limits.js";
import { isError, isSpecific } from "../problem-kinds.js";
import { selectLines } from "../rank/select.js";
import { TIERS, WEIGHTS } from "../rank/weights.js";
import type { Line } from "../read/line.js";
import { type Analysis, listedProblems } from "./analysis.js";
import { gatherEvidence } from "./evidence.js";
import { excerptParts, type Row } from "./excerpts.js";
import { largestFitting, type Measure } from "./measure.js";
import type { DisplayPart } from "./parts.js";
import { firstOfEachKind, withHeadings } from "./passages.js";

/** The share of the data budget for the start and end of a repetitive log, on top of its errors. */
const ENDS_SHARE = 0.12;
/** The share of the data budget for showing one example of each kind of line. */
const KINDS_SHARE = 0.5;
/** The share of the data budget for what a tool prints after its problems. */
const REPORT_SHARE = 0.6;
/** The share of the remaining room for an outline. */
const OUTLINE_SHARE = 0.3;

/** A build tool or a script may print this many lines of its own after a tool has failed. */
const CLOSING_LINES = 200;
/** A price is the score that a line must beat to be shown. No line reaches this one. */
const HIGHEST_PRICE = 64;
const PRICE_STEPS = 2 ** 16;

/** When not all sections fit, those with the most lines are kept. */
function fitOutline({ results }: Analysis, room: number, sizeOf: Measure): DisplayPart[] {
  const sections = results.tools.flatMap((report) => report.sections).sort((a, b) => a.from - b.from);
  const sizes = sections.map(({ from, count }, index) =>
    count > 1 ? count : (sections[index + 1]?.from ?? results.lastId) - from,
  );
  const largestFirst = [...sections.keys()].sort((a, b) => (sizes[b] as number) - (sizes[a] as number));
  const total = sections.length;
  const outline = (count: number): DisplayPart[] => {
    const kept = new Set(largestFirst.slice(0, count));
    const entries = sections.filter((_, index) => kept.has(index));
    return count === 0 ? [] : [{ kind: "outline", entries, more: total - count }];
  };
  return outline(largestFitting(total, (count) => sizeOf(outline(count)) <= room));
}

/**
 * Whether the listed problems are enough to explain the failure. An error with no name or place is not, as it may only
 * say that something else failed. Nor are problems that much more output follows: they did not end the run.
 */
function isFullyExplained(analysis: Analysis): boolean {
  const { assessment, results } = analysis;
  const explaining = assessment.tools.filter(({ problems }) => problems.some(isSpecific));
  if (listedProblems(analysis).filter(isError).length >= PROBLEMS_IN_FULL && explaining.length === 0)
    return true;
  const end = Math.max(...explaining.map(({ spans }) => spans.at(-1)?.to ?? 0));
  const isInPlay = ({ step }: Line): boolean => !results.hasFailedStep || step?.outcome === "failed";
  const later = results.lines.filter((line) => line.id > end && line.role === "unknown" && isInPlay(line));
  const explainedSteps = new Set(
    explaining.flatMap(({ problems }) => problems.filter(isSpecific).map(({ step }) => step)),
  );
  const hasOtherFailure =
    results.failedTitles.length > 1 && results.failedTitles.some((title) => !explainedSteps.has(title));
  return assessment.isExplained && explaining.length > 0 && !hasOtherFailure && later.length <= CLOSING_LINES;
}

/** The rows after the last problem, such as a table of timings, if they all fit. Otherwise they compete by score. */
function closingReport({ assessment, results, fits, limits }: Analysis, rows: readonly Row[]): number[] {
  if (!fits || results.hasSteps) return [];
  const end = assessment.problems.reduce((last, { span }) => Math.max(last, span.to), 0);
  const closing = rows.flatMap(({ line }, index) => (line.id > end && line.role === "unknown" ? index : []));
  const size = closing.reduce((total, index) => total + (rows[index] as Row).text.length, 0);
  return size <= limits.dataBudget * REPORT_SHARE ? closing : [];
}

/** Picks excerpts from the lines that no problem or note shows, to fit in `room`. */
export function fitEvidence(
  analysis: Analysis,
  shown: readonly DisplayPart[],
  room: number,
  sizeOf: Measure,
): DisplayPart[] {
  const { limits } = analysis;
  const { rows, candidates, isRepetitive, strongest, options } = gatherEvidence(analysis, shown, room);
  const complete = withHeadings(rows, options.marker === undefined ? undefined : room);
  const choose = (price: number, extra: readonly number[] = []): Uint8Array => {
    const chosen = selectLines(candidates, price);
    for (const index of extra) chosen[index] = 1;
    return chosen;
  };
  const partsOf = (chosen: Uint8Array): DisplayPart[] => excerptParts(rows, complete(chosen), options);
  const above = (price: number, extra?: readonly number[]): DisplayPart[] => partsOf(choose(price, extra));
  // Sizes are cached, because measuring is the slow part and many prices select the same lines.
  const sizes = new Map<string, number>();
  const sizeAbove = (price: number, extra?: readonly number[]): number => {
    const chosen = choose(price, extra);
    const key = Buffer.from(chosen).toString();
    const size = sizes.get(key) ?? sizeOf(partsOf(chosen));
    sizes.set(key, size);
    return size;
  };
  /** The lowest price from `least` up at which the lines fit. */
  const priceFor = (least: number, budget: number, extra?: readonly number[]): number => {
    const priceAt = (step: number): number => least + (HIGHEST_PRICE - least) * (1 - step / PRICE_STEPS) ** 2;
    return priceAt(largestFitting(PRICE_STEPS, (step) => sizeAbove(priceAt(step), extra) <= budget));
  };

  if (analysis.kind === "failure") {
    const isExplained = isFullyExplained(analysis);
    let price = HIGHEST_PRICE;
    for (const { score, share, isWhole } of TIERS[isExplained ? "explained" : "unexplained"]) {
      const budget = Math.min(room, limits.dataBudget * share);
      if (score >= price) continue;
      if (!isWhole) price = Math.min(price, priceFor(score, budget));
      else if (sizeAbove(score) <= budget) price = score;
    }
    const wanted = isExplained
      ? closingReport(analysis, rows)
      : firstOfEachKind(rows, candidates, limits.dataBudget * KINDS_SHARE);
    for (const [least, extra] of [
      [price, [...strongest, ...wanted]],
      [price, strongest],
      [HIGHEST_PRICE, strongest],
    ] as const) {
      const parts = above(least, extra);
      if (sizeOf(parts) <= room) return parts;
    }
    return above(price);
  }
  const all = above(-HIGHEST_PRICE);
  if (sizeOf(all) <= room) return all;
  const outline = fitOutline(analysis, room * OUTLINE_SHARE, sizeOf);
  const left = room - sizeOf(outline);
  const isLogOfErrors = isRepetitive && analysis.assessment.verdict === "problems";
  const budget = isLogOfErrors ? sizeAbove(WEIGHTS.textEnd) + limits.dataBudget * ENDS_SHARE : left;
  const odd = sizeAbove(HIGHEST_PRICE, strongest) <= Math.min(left, budget) / 2 ? strongest : [];
  return [...outline, ...above(priceFor(0, Math.min(left, budget), odd), odd)];
}
