// Ranks the lines of a failed run by their text and position alone, so that no pattern's mistake can hide the cause.
import type { Line } from "../read/line.js";
import { lineShape } from "../text/shape.js";
import { RED, SCORED_WIDTH } from "./score.js";
import FITTED from "./strongest.json" with { type: "json" };
import type { Words } from "./words.js";

/** The strongest lines are taken until they have this many characters. */
const STRONGEST_SIZE = 600;
/** One long line must not keep all the others out. */
const MOST_CHARGED = 150;
/** A line whose score is this far below the best is not strong, whatever room is left. */
const SCORE_RANGE = 4;
const NEIGHBOURS = 4;

const PLACE = /\w\.[A-Za-z]\w{0,7}(?::|\(|", line )\d/;
const FRAME = /^\s*(?:at |from |File "|#\d+ )/;
const EXCEPTION = /\w(?:Error|Exception|Failure)\b(?![./(])/;
const LABELLED = /^\W{0,4}(?:error|fatal|fail|panic|e\b)|\b(?:error|fatal)(?:\[\w+\])?:/i;
const WARNING = /\bwarn|\bdeprecat/i;
const STATUS = /\bexit(?:ed)?\b|\bstatus\b|\bcode\b/i;
const TEST = /test|spec\b|should/i;
const COUNT = /\b\d+ (?:tests?|pass|fail|err|examples?|problems?)|\b(?:run|failures|errors): \d/i;
const TRANSFER = /https?:\/\/|download|install|cach/i;

export type Features = Record<keyof typeof FITTED, number>;

/** For each line, how far the nearest marked one is in this direction, as a number from 1 down to 0. */
function nearness(marked: readonly boolean[], direction: 1 | -1): number[] {
  const near = new Array<number>(marked.length);
  let distance = Number.POSITIVE_INFINITY;
  for (let index = direction === 1 ? 0 : marked.length - 1; index in marked; index += direction) {
    near[index] = 1 / Math.sqrt(distance);
    distance = marked[index] ? 1 : distance + 1;
  }
  return near;
}

/** What the ranking knows of each line. `scripts/fit-strongest.js` fits a weight to each. */
export function featuresOf(lines: readonly Line[], words: Words): Features[] {
  const texts = lines.map(({ text }) => text.slice(0, SCORED_WIDTH));
  const trouble = texts.map((text) => words.saysTrouble(text));
  const failed = texts.map((text, index) => trouble[index] === true && words.saysFailed(text));
  const [afterTrouble, beforeTrouble] = [nearness(trouble, 1), nearness(trouble, -1)];
  const [afterFailed, beforeFailed] = [nearness(failed, 1), nearness(failed, -1)];
  const shapes = texts.map(lineShape);
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);

  let laterTrouble = trouble.filter(Boolean).length;
  return texts.map((text, index) => {
    if (trouble[index]) laterTrouble -= 1;
    const around = trouble.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS + 1);
    return {
      trouble: Number(trouble[index]),
      failed: Number(failed[index]),
      doubt: Number(words.saysDoubt(text)),
      passed: Number(words.saysPassed(text)),
      red: Number(RED.test(lines[index]?.raw ?? "")),
      place: Number(PLACE.test(text)),
      frame: Number(FRAME.test(text)),
      exception: Number(EXCEPTION.test(text)),
      labelled: Number(LABELLED.test(text)),
      warning: Number(WARNING.test(text)),
      status: Number(STATUS.test(text)),
      test: Number(TEST.test(text)),
      count: Number(COUNT.test(text)),
      transfer: Number(TRANSFER.test(text)),
      indented: Number(/^\s/.test(text)),
      short: Number(text.trim().length < 16),
      alike: Math.log(counts.get(shapes[index] as string) ?? 1),
      fromEnd: Math.log(texts.length - index + NEIGHBOURS),
      laterTrouble: Math.log1p(laterTrouble),
      troubleAround: around.filter(Boolean).length / around.length,
      afterTrouble: afterTrouble[index] as number,
      beforeTrouble: beforeTrouble[index] as number,
      afterFailed: afterFailed[index] as number,
      beforeFailed: beforeFailed[index] as number,
    };
  });
}

export function hasWords({ text }: Line): boolean {
  return /\p{L}{2}/u.test(text);
}

/** The indexes of the best lines, one of each shape. */
export function bestLines(
  lines: readonly Line[],
  features: readonly Features[],
  weights: Features,
): number[] {
  const names = Object.keys(weights) as (keyof Features)[];
  const scores = features.map((ofLine) => names.reduce((sum, name) => sum + ofLine[name] * weights[name], 0));
  const ranked = [...lines.keys()].sort((a, b) => (scores[b] as number) - (scores[a] as number));
  const least = (scores[ranked[0] ?? 0] ?? 0) - SCORE_RANGE;
  const best = new Map<string, number>();
  let size = 0;
  for (const index of ranked) {
    if (size >= STRONGEST_SIZE || (scores[index] as number) < least) break;
    const text = (lines[index] as Line).text.trim();
    const shape = lineShape(text);
    if (best.has(shape)) continue;
    best.set(shape, index);
    size += Math.min(text.length, MOST_CHARGED);
  }
  return [...best.values()];
}

export function strongestLines(all: readonly Line[], words: Words): Set<Line> {
  const lines = all.filter(hasWords);
  return new Set(bestLines(lines, featuresOf(lines, words), FITTED).map((index) => lines[index] as Line));
}
