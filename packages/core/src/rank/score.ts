import { hasRareValue, type Shape } from "../input/shapes.js";
import { PROBLEMS_IN_FULL } from "../limits.js";
import { GENERIC_PATTERN } from "../pack.js";
import { isError, isSpecific } from "../problem-kinds.js";
import type { Line } from "../read/line.js";
import { isTrouble } from "../read/words.js";
import { compareLayouts, type Example, type Likeness } from "./layouts.js";
import { REPETITIVE, WEIGHTS } from "./weights.js";

// biome-ignore lint/suspicious/noControlCharactersInRegex: an escape sequence is what it looks for
export const RED = /(?:\x1b|\^\[)\[(?:\d+;)*(?:31|41|91)[;m]/;
const RARE = 2;
const LAST_LINES = 3;
const TONE_WEIGHTS = {
  failure: WEIGHTS.trouble + WEIGHTS.failed,
  trouble: WEIGHTS.trouble,
  doubt: WEIGHTS.doubt,
  plain: 0,
} as const;

export interface ScoreOptions {
  /** Some step is known to have failed. */
  readonly hasFailedStep: boolean;
  /** No pack explains the failure, so lines that a pack marked as noise may hold the cause. */
  readonly isNoiseDoubted: boolean;
  readonly areWarningsWanted: boolean;
  /** The lines are from the middle of a long run, so they get no bonus for being first or last. */
  readonly isMiddle?: boolean;
}

/** The parts of a line's own score. A strong line beside it may raise it further. */
export interface ScoreTerms {
  /** Its words, its colour, and what the generic reader took it for. */
  readonly signal: number;
  /** A test printed it, or a pack's report had no room for it. */
  readonly role: number;
  readonly rarity: number;
  readonly repeats: number;
  /** Nearness to a sign of trouble. */
  readonly near: number;
  /** How late in the run it is, how near an end, and whether its step failed. */
  readonly position: number;
}

export interface Scores {
  /** The score of each line. Lines that are not ranked, such as routine ones, get minus infinity. */
  readonly scores: readonly number[];
  /** For each line, whether it is one of many like it, with nothing to set it apart. */
  readonly isRepetition: readonly boolean[];
  /** For each line, the part of its score that says how unlike the others it is. */
  readonly rarities: readonly number[];
  termsOf(index: number): ScoreTerms;
}

/** Whether a line is scored. Doubted noise is scored if it mentions trouble, or is among the run's last lines. */
function isCandidate(line: Line, isLast: boolean, { isNoiseDoubted }: ScoreOptions): boolean {
  const { role, genericRole, tone } = line;
  if (role === "passed") return isNoiseDoubted && isLast;
  if (role === "routine") return isNoiseDoubted && !genericRole && (isLast || isTrouble(tone));
  return role === "unknown" || role === "printed" || role === "detail";
}

function likenessByShape(lines: readonly Line[]): Map<Shape | undefined, Likeness> {
  const examples = new Map<Shape, Example>();
  for (const { shape, body, row } of lines)
    if (shape) examples.set(shape, { text: body, row, count: shape.count });
  const shapes = [...examples.keys()];
  const found = compareLayouts([...examples.values()]);
  const likeness = new Map<Shape | undefined, Likeness>();
  for (let index = 0; index < shapes.length; index += 1)
    likeness.set(shapes[index], found[index] as Likeness);
  return likeness;
}

/** What the line itself says of trouble. */
function signalOf({ block, role, id, tone, raw, text }: Line, { areWarningsWanted }: ScoreOptions): number {
  if (role === "passed") return 0;
  let signal: number = TONE_WEIGHTS[tone];
  if (raw !== text && RED.test(raw)) signal = Math.max(signal + WEIGHTS.red, WEIGHTS.trouble);
  if (block?.kind === "tally") return signal + WEIGHTS.totals;
  if (block?.pattern !== GENERIC_PATTERN) return signal;
  const { kind, problem, from } = block;
  if (!problem || kind === "test") return signal;
  if (!isError(problem)) return areWarningsWanted ? signal + WEIGHTS.wantedWarning : WEIGHTS.warning;
  if (id !== from) return Math.max(signal, WEIGHTS.errorDetail);
  return Math.max(signal, WEIGHTS.trouble) + WEIGHTS.error + (isSpecific(problem) ? WEIGHTS.specific : 0);
}

function roleWeightOf({ role, block }: Line, { isNoiseDoubted }: ScoreOptions): number {
  if (role === "detail") return WEIGHTS.detail;
  return !isNoiseDoubted && (role === "printed" || block?.kind === "test") ? WEIGHTS.printed : 0;
}

/** Each line's penalty for repeating earlier lines of its step. */
function repeatsOf(lines: readonly Line[], isScored: readonly boolean[]): number[] {
  const seen = new Map<Shape | string | undefined, number>();
  const countOf = (key: Shape | string | undefined): number =>
    seen.set(key, (seen.get(key) ?? 0) + 1).get(key) ?? 1;
  return lines.map(({ shape, body, step }, index) => {
    if (step !== lines[index - 1]?.step) seen.clear();
    if (!isScored[index] || !shape) return 0;
    return (
      WEIGHTS.repeated * Math.log2(countOf(shape)) + WEIGHTS.identical * Math.ceil(Math.log10(countOf(body)))
    );
  });
}

/** Spreads each line's strength in `direction`, multiplied by `fading` at each line. Blanks and frames cost nothing. */
function fade(
  lines: readonly Line[],
  strengths: readonly number[],
  fading: number,
  direction: 1 | -1,
): number[] {
  const faded = new Array<number>(lines.length);
  let carried = 0;
  for (let index = direction === 1 ? 0 : lines.length - 1; lines[index]; index += direction) {
    const { role, id } = lines[index] as Line;
    const distance = Math.abs(id - (lines[index - direction]?.id ?? id));
    if (role !== "blank" && role !== "frame") carried *= distance <= 1 ? fading : fading ** distance;
    carried = Math.max(carried, strengths[index] as number);
    faded[index] = carried;
  }
  return faded;
}

/** Raises each score to at least its neighbour's plus `stepAt`, which is negative, moving in `direction`. */
function withContext(
  lines: readonly Line[],
  scores: readonly number[],
  stepAt: (index: number) => number,
  direction: 1 | -1,
): number[] {
  const raised = [...scores];
  let carried = Number.NEGATIVE_INFINITY;
  for (let index = direction === 1 ? 0 : lines.length - 1; lines[index]; index += direction) {
    const line = lines[index] as Line;
    const before = lines[index - direction];
    if (!before || line.step !== before.step || Math.abs(line.id - before.id) > 1)
      carried = Number.NEGATIVE_INFINITY;
    carried = Math.max(carried + stepAt(index), scores[index] as number);
    if (Number.isFinite(scores[index])) raised[index] = carried;
  }
  return raised;
}

/** Ranks every line by how likely it is to tell why a run failed, or what in it was out of the ordinary. */
export function scoreLines(lines: readonly Line[], options: ScoreOptions): Scores {
  const isScored = lines.map((line, index) =>
    isCandidate(line, !options.isMiddle && index >= lines.length - LAST_LINES, options),
  );
  const likeness = likenessByShape(lines.filter((_, index) => isScored[index]));
  const total = [...likeness.keys()].reduce((sum, shape) => sum + (shape?.count ?? 0), 0);
  const rareShapes = [...likeness.values()].filter(({ alike }) => alike <= RARE).length;
  const rare = Math.min(WEIGHTS.rare, Math.log2(total / rareShapes));
  const repeats = repeatsOf(lines, isScored);
  const isRepetition = lines.map(() => false);

  const signals = lines.map((line, index) => {
    if (isScored[index]) return signalOf(line, options);
    const { block, role } = line;
    // What stands beside a pack's error may be its cause.
    return role === "reported" && block?.kind !== "test" && block?.problem && isError(block.problem)
      ? WEIGHTS.trouble
      : 0;
  });
  const oddLines = new Map<Shape, number>();
  const rarities = lines.map(({ shape, raw, block }, index) => {
    const found = isScored[index] ? likeness.get(shape) : undefined;
    if (!found || !shape) return 0;
    if (hasRareValue(shape, raw)) {
      const count = (oddLines.get(shape) ?? 0) + 1;
      oddLines.set(shape, count);
      // Replace the shape's repeat penalty with one that counts only odd lines, and spares the first 20 of them.
      const ownRepeats = WEIGHTS.repeated * Math.log2(Math.ceil(count / PROBLEMS_IN_FULL));
      return WEIGHTS.odd * (rare / WEIGHTS.rare) + ownRepeats - (repeats[index] as number);
    }
    if (found.isOdd) return Math.max(rare, WEIGHTS.odd * (rare / WEIGHTS.rare));
    if (found.alike <= RARE) return rare;
    isRepetition[index] = found.alike >= REPETITIVE && (signals[index] as number) < WEIGHTS.trouble;
    return (signals[index] as number) > WEIGHTS.trouble || (block?.problem && block.kind !== "test")
      ? 0
      : WEIGHTS.common * Math.log2(found.alike / RARE);
  });

  const strongest = WEIGHTS.trouble + WEIGHTS.error;
  const strengths = signals.map((signal, index) =>
    Math.min(1, (signal + (repeats[index] as number) + Math.min(0, rarities[index] as number)) / strongest),
  );
  const below = fade(lines, strengths, WEIGHTS.fadingBelow, 1);
  const above = fade(lines, strengths, WEIGHTS.fadingAbove, -1);
  const ends = lines.map(({ step }, index) => {
    const next = lines[index + 1];
    return Number(step !== next?.step && (options.hasFailedStep ? step?.outcome === "failed" : !next));
  });
  const nearEnd = fade(lines, ends, WEIGHTS.fadingFromEnd, -1);

  const hasErrors = signals.some((signal) => signal >= strongest);
  const termsOf = (index: number): ScoreTerms => {
    const line = lines[index] as Line;
    const { step } = line;
    const isOtherStep = step?.outcome === "passed" || (options.hasFailedStep && step?.outcome !== "failed");
    const late = (WEIGHTS.late * line.id) / (lines.at(-1)?.id ?? 1);
    const start = hasErrors ? 0 : WEIGHTS.start * WEIGHTS.fadingFromEnd ** index;
    const place = options.isMiddle ? 0 : late + start + WEIGHTS.end * (nearEnd[index] as number);
    return {
      signal: signals[index] as number,
      role: roleWeightOf(line, options),
      rarity: rarities[index] as number,
      repeats: repeats[index] as number,
      near: WEIGHTS.near * Math.max(below[index] as number, above[index] as number),
      position: place + (isOtherStep ? WEIGHTS.otherStep : 0),
    };
  };
  const scores = lines.map(({ step }, index) => {
    if (!isScored[index] || step?.outcome === "outdated") return Number.NEGATIVE_INFINITY;
    const terms = termsOf(index);
    return terms.signal + terms.role + terms.rarity + terms.repeats + terms.near + terms.position;
  });
  // Routine lines are poor context, so only the nearest are raised.
  const costs = lines.map(({ role }, index) =>
    role === "blank" ? 0.5 : isRepetition[index] ? WEIGHTS.routineSteps : 1,
  );
  const raised = withContext(lines, scores, (index) => WEIGHTS.stepBelow * (costs[index] as number), 1);
  return {
    scores: withContext(lines, raised, (index) => WEIGHTS.stepAbove * (costs[index] as number), -1),
    isRepetition,
    rarities,
    termsOf,
  };
}
