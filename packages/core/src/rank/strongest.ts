// Ranks the lines of a failed run by their text and position alone, so that no pattern's mistake can hide the cause.
import type { Line } from "../read/line.js";
import { isTrouble, SCORED_WIDTH, says, toneOf } from "../read/words.js";
import { lineShape } from "../text/shape.js";
import { RED } from "./score.js";
import FITTED from "./strongest.json" with { type: "json" };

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

type Feature = keyof typeof FITTED;
/** For each feature, its value on each line. */
export type Features = Record<Feature, readonly (number | boolean)[]>;

/** For each line, its nearness to the last marked line in `direction`: 1 if adjacent, falling towards 0. */
function nearness(marked: readonly boolean[], direction: 1 | -1): number[] {
  const near = new Array<number>(marked.length);
  let distance = Number.POSITIVE_INFINITY;
  for (let index = direction === 1 ? 0 : marked.length - 1; index in marked; index += direction) {
    near[index] = 1 / Math.sqrt(distance);
    distance = marked[index] ? 1 : distance + 1;
  }
  return near;
}

/** The share of marked lines among each line and its neighbours. */
function shareAround(marked: readonly boolean[]): number[] {
  const before = countsBefore(marked);
  return marked.map((_, index) => {
    const [from, to] = [Math.max(0, index - NEIGHBOURS), Math.min(marked.length, index + NEIGHBOURS + 1)];
    return ((before[to] as number) - (before[from] as number)) / (to - from);
  });
}

/** For each line, how many before it are marked. One more entry at the end holds the total. */
function countsBefore(marked: readonly boolean[]): number[] {
  const counts = [0];
  for (let index = 0; index < marked.length; index += 1)
    counts.push((counts[index] as number) + Number(marked[index]));
  return counts;
}

/** What the ranking knows of each line. `scripts/fit-strongest.js` fits a weight to each feature. */
export function featuresOf(lines: readonly Line[]): Features {
  const texts = lines.map(({ text }) => text.slice(0, SCORED_WIDTH));
  const matching = (regex: RegExp): boolean[] => texts.map((text) => regex.test(text));
  const tones = lines.map(({ text, body, tone }) => (text.trimEnd() === body ? tone : toneOf(text)));
  const trouble = tones.map(isTrouble);
  const failed = tones.map((tone) => tone === "failure");
  const troubleBefore = countsBefore(trouble);
  const shapes = texts.map(lineShape);
  const counts = new Map<string, number>();
  for (const shape of shapes) counts.set(shape, (counts.get(shape) ?? 0) + 1);
  return {
    trouble,
    failed,
    doubt: texts.map((text, index) => (trouble[index] ? says("doubt", text) : tones[index] === "doubt")),
    passed: texts.map((text) => says("pass", text)),
    red: lines.map(({ raw }) => RED.test(raw)),
    place: matching(PLACE),
    frame: matching(FRAME),
    exception: matching(EXCEPTION),
    labelled: matching(LABELLED),
    warning: matching(WARNING),
    status: matching(STATUS),
    test: matching(TEST),
    count: matching(COUNT),
    transfer: matching(TRANSFER),
    indented: matching(/^\s/),
    short: texts.map((text) => text.trim().length < 16),
    alike: shapes.map((shape) => Math.log(counts.get(shape) ?? 1)),
    fromEnd: texts.map((_, index) => Math.log(texts.length - index + NEIGHBOURS)),
    laterTrouble: troubleBefore.slice(1).map((count) => Math.log1p((troubleBefore.at(-1) as number) - count)),
    troubleAround: shareAround(trouble),
    afterTrouble: nearness(trouble, 1),
    beforeTrouble: nearness(trouble, -1),
    afterFailed: nearness(failed, 1),
    beforeFailed: nearness(failed, -1),
  };
}

export function hasWords({ text }: Line): boolean {
  // Unicode's table of letters is slow to compile, and most lines are settled without it.
  return /[a-z]{2}/i.test(text) || (/[^ -~]/.test(text) && /\p{L}{2}/u.test(text));
}

/** The indexes of the best lines, one of each shape. */
export function bestLines(
  lines: readonly Line[],
  features: Features,
  weights: Record<Feature, number>,
): number[] {
  const scores = new Float64Array(lines.length);
  for (const [name, weight] of Object.entries(weights)) {
    const values = features[name as Feature];
    for (let index = 0; index < lines.length; index += 1)
      (scores[index] as number) += Number(values[index]) * weight;
  }
  const least = scores.reduce((most, score) => Math.max(most, score), Number.NEGATIVE_INFINITY) - SCORE_RANGE;
  const ranked = [...lines.keys()]
    .filter((index) => (scores[index] as number) >= least)
    .sort((a, b) => (scores[b] as number) - (scores[a] as number));
  const best = new Map<string, number>();
  let size = 0;
  for (const index of ranked) {
    if (size >= STRONGEST_SIZE) break;
    const text = (lines[index] as Line).text.trim();
    const shape = lineShape(text);
    if (best.has(shape)) continue;
    best.set(shape, index);
    size += Math.min(text.length, MOST_CHARGED);
  }
  return [...best.values()];
}

export function strongestLines(all: readonly Line[]): Set<Line> {
  const lines = all.filter(hasWords);
  return new Set(bestLines(lines, featuresOf(lines), FITTED).map((index) => lines[index] as Line));
}
