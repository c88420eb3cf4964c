// Finds the shapes of line that a tool repeats, and writes each as a template.
import { escapeText } from "./write.js";

/** Fewer lines than this do not count as a repeated shape. */
const FEWEST_REPEATS = 5;
const MOST_SHAPES = 12;
/** How many words at each end of a line are used to tell its shape. */
const END_WORDS = 4;
/**
 * A position with no more different words than this holds a status. It gets no hole, since that would also
 * match "FAILED".
 */
const MOST_STATUSES = 3;
const LONGEST_LINE = 2000;
/**
 * A status joined to the word before it, as in `adds:PASS`. A single dot does not count, since that starts a
 * file's extension.
 */
const ENDING = /(?<=.)(?:[:=|>]|\.\.\.)\p{L}+$/u;
const NUMBER = /(\d+(?:\.\d+)?)/;

export interface Shape {
  readonly template: string;
  readonly count: number;
}

interface Row {
  readonly isIndented: boolean;
  readonly words: readonly string[];
  /** Each word near either end of the line, with its position and without its numbers. */
  readonly marks: readonly (string | undefined)[];
}

function withoutNumbers(word: string): string {
  return word.replace(new RegExp(NUMBER, "g"), "0");
}

function toRow(text: string): Row {
  const words = text.trim().split(/\s+/);
  const isIndented = /^\s/.test(text);
  const places = Array.from({ length: END_WORDS }, (_, index) => [index, -index - 1]).flat();
  const marks = places.map((place) => {
    const word = words.at(place);
    return word && `${isIndented} ${place} ${withoutNumbers(word)}`;
  });
  return { isIndented, words, marks };
}

/** Each distinct value with its count, the commonest first. */
export function countValues(values: readonly (string | undefined)[]): [string | undefined, number][] {
  const counts = new Map<string | undefined, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

function isDistinctive(word: string): boolean {
  return /[\p{L}✓✔√]/u.test(word);
}

/** The rows that share the commonest mark, and have the same word at each position that holds a status. */
function largestGroup(rows: readonly Row[]): readonly Row[] {
  const marks = rows.flatMap((row) => row.marks).filter((mark) => isDistinctive(mark?.split(" ")[2] ?? ""));
  const [commonest] = countValues(marks)[0] ?? [];
  let group = commonest === undefined ? [] : rows.filter((row) => row.marks.includes(commonest));
  for (const index of group[0]?.marks.keys() ?? []) {
    const variants = countValues(group.map((row) => row.marks[index]));
    const [usual, count = 0] = variants[0] ?? [];
    const isEnd = index < 2;
    const isStatus = variants.length <= MOST_STATUSES && (isEnd || count > group.length * 0.8);
    if (isStatus || (isEnd && count > group.length / 2)) {
      group = group.filter((row) => row.marks[index] === usual);
    }
  }
  return group;
}

/** The text that all the words share, with a hole for each number. Undefined if they differ in more than numbers. */
function sharedText(words: readonly (string | undefined)[]): string | undefined {
  const [first] = words;
  if (first === undefined) return undefined;
  const shape = withoutNumbers(first);
  if (words.some((word) => word === undefined || withoutNumbers(word) !== shape)) return undefined;
  const hole = words.some((word) => /\d\.\d/.test(word ?? "")) ? "{:number}" : "{:int}";
  // A `{:number}` hole cannot follow a dot, as it would in a version such as 1.2.3.
  if (hole === "{:number}" && /\.0/.test(shape)) return undefined;
  return first
    .split(NUMBER)
    .map((part, index) => (index % 2 === 1 ? hole : escapeText(part)))
    .join("");
}

function templateOf(group: readonly Row[]): string {
  const lengths = [...new Set(group.map(({ words }) => words.length))];
  const shortest = Math.min(...lengths);
  const sharedAt = (place: number): string | undefined =>
    sharedText(group.map(({ words }) => words.at(place)));
  const sharedRun = (most: number, placeOf: (index: number) => number): string[] => {
    const run = Array.from({ length: Math.max(0, most) }, (_, index) => sharedAt(placeOf(index)));
    const end = run.indexOf(undefined);
    return run.slice(0, end === -1 ? undefined : end) as string[];
  };
  const indent = group[0]?.isIndented ? "  " : "";
  if (lengths.length === 1) {
    return indent + Array.from({ length: shortest }, (_, place) => sharedAt(place) ?? "{:word}").join(" ");
  }
  const start = sharedRun(shortest - 1, (index) => index);
  const end = sharedRun(shortest - 1 - start.length, (index) => -index - 1).reverse();
  return indent + [...start, "{:text}", ...end].join(" ");
}

/** Lines that share only the end of a word, such as `test.c:12:adds:PASS`. */
function sharedEndings(rows: readonly Row[]): Shape[] {
  const templates = rows.map(({ isIndented, words }) => {
    const ending = ENDING.exec(words.at(-1) ?? "")?.[0];
    return ending && `${isIndented ? "  " : ""}{:text}${escapeText(ending)}`;
  });
  return countValues(templates).flatMap(([template, count]) =>
    template !== undefined && count >= FEWEST_REPEATS ? { template, count } : [],
  );
}

/** The shapes that repeat, the commonest first. Each template has some fixed text, so none matches every line. */
export function repeatedShapes(lines: readonly string[]): Shape[] {
  const shapes: Shape[] = [];
  let rows = lines.filter((text) => text.trim() !== "" && text.length <= LONGEST_LINE).map(toRow);
  const unshaped = new Set(rows);
  for (let tries = 0; tries < 2 * MOST_SHAPES && shapes.length < MOST_SHAPES; tries++) {
    const group = new Set(largestGroup(rows));
    if (group.size === 0) break;
    rows = rows.filter((row) => !group.has(row));
    const template = templateOf([...group]);
    const hasOwnWords = isDistinctive(template.replace(/\{:\w+\}/g, ""));
    if (group.size < FEWEST_REPEATS || !hasOwnWords) continue;
    shapes.push({ template, count: group.size });
    for (const row of group) unshaped.delete(row);
  }
  return [...shapes, ...sharedEndings([...unshaped])].sort((a, b) => b.count - a.count).slice(0, MOST_SHAPES);
}
