// Finds lines that resemble each other. Similar lines can differ in names as well as numbers, so they are compared word
// by word. A column is a word's position in its line.

import type { RecordRow } from "../input/records/row.js";
import { Counter } from "./counter.js";

const MAX_COLUMNS = 12;
const MAX_CELLS = 60;
/** A column of records with more distinct values than this holds names or measurements, not a status. */
const MAX_STATES = 10;
/** A column is uniform when one word fills this share of it, and appears in at least `UNIFORM_LINES` lines. */
const UNIFORM_SHARE = 0.8;
const UNIFORM_LINES = 20;
const ODD_SHARE = 0.02;
/** Fixed hashes, so that all words with a digit compare equal, and so do all paths. */
const A_NUMBER = 1;
const A_PATH = 2;

const SPACE = 32;
const DOT = 46;
const SLASH = 47;
const BACKSLASH = 92;

/** A line as the hashes of its words. Each hash has its column mixed in. */
interface Layout {
  readonly words: readonly number[];
  /** How many lines it stands for. */
  readonly count: number;
  /** Its words are the cells of a record. */
  readonly isRecord: boolean;
  /** The tables that it is counted in. */
  readonly tables: readonly Table[];
}

export interface Likeness {
  /** An estimate of how many lines share at least half of this one's words, in the same columns. */
  readonly alike: number;
  /** It has a rare word in a column where nearly all the others agree. */
  readonly isOdd: boolean;
}

/** The words of some lines that could be of one kind, counted by column. */
class Table {
  layouts = 0;
  lines = 0;
  /** All tables share one counter. Each mixes its own `#number` into its keys to keep them apart. */
  readonly #counter: Counter;
  readonly #number: number;
  /** For each column, the count of its commonest word, and how many different words it has. */
  readonly #most: number[] = [];
  readonly #distinct: number[] = [];

  constructor(counter: Counter, number: number) {
    this.#counter = counter;
    this.#number = mix(number, 0);
  }

  add({ words, count }: Layout): void {
    this.lines += count;
    for (let column = 0; column < words.length; column += 1) {
      const total = this.#counter.add(mix(words[column] as number, this.#number), count);
      const isFirst = column === this.#most.length;
      this.#most[column] = isFirst ? total : Math.max(this.#most[column] as number, total);
      this.#distinct[column] = isFirst ? 1 : (this.#distinct[column] as number) + Number(total === count);
    }
  }

  /** Records are alike if they have the same keys. One is odd if few share its state, such as a status. */
  compareRecord(cells: readonly number[]): Likeness {
    const isRare = (cell: number, column: number): boolean =>
      isRareState(this.#countOf(cell), this.#distinct[column] as number, this.lines);
    return { alike: this.lines, isOdd: cells.some(isRare) };
  }

  compareLine(words: readonly number[]): Likeness {
    const leastUniform = Math.max(UNIFORM_LINES, this.lines * UNIFORM_SHARE);
    const descending: number[] = [];
    let uniform = 0;
    let differing = 0;
    for (let column = 0; column < words.length; column += 1) {
      const count = this.#countOf(words[column] as number);
      insertInOrder(descending, count);
      if ((this.#most[column] as number) < leastUniform) continue;
      uniform += 1;
      if (count <= Math.max(1, this.lines * ODD_SHARE)) differing += 1;
    }
    return {
      alike: descending[(words.length - 1) >> 1] ?? 0,
      isOdd: differing > 0 && differing <= uniform / 2,
    };
  }

  #countOf(word: number): number {
    return this.#counter.get(mix(word, this.#number));
  }
}

/** Whether a value is a rare status: its column has few distinct values, and few records have this one. */
function isRareState(count: number, distinct: number, records: number): boolean {
  return records >= UNIFORM_LINES && distinct <= MAX_STATES && count <= Math.max(1, records * ODD_SHARE);
}

/** For a dozen numbers, this is several times as quick as `sort`. */
function insertInOrder(descending: number[], value: number): void {
  let index = descending.length;
  for (; index > 0 && (descending[index - 1] as number) < value; index -= 1)
    descending[index] = descending[index - 1] as number;
  descending[index] = value;
}

/** Mixes a value into a hash. The result has 30 bits, so that V8 stores it as a small integer. */
function mix(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x01000193) & 0x3fffffff;
}

function hashOf(text: string, seed: number): number {
  let hash = mix(0x2545f491, seed);
  for (let index = 0; index < text.length; index += 1) hash = mix(hash, text.charCodeAt(index));
  return hash;
}

function isLetter(code: number): boolean {
  return ((code | 32) >= 97 && (code | 32) <= 122) || code === 95;
}

function isBetweenLetters(text: string, index: number): boolean {
  const isInside = index > 0 && index + 1 < text.length;
  return isInside && isLetter(text.charCodeAt(index - 1)) && isLetter(text.charCodeAt(index + 1));
}

function wordsOf(text: string): number[] {
  const words: number[] = [];
  for (let index = 0; index < text.length && words.length < MAX_COLUMNS; index += 1) {
    const start = index;
    let hash = 0x2545f491;
    let hasDigit = false;
    let isPath = false;
    for (; index < text.length; index += 1) {
      const code = text.charCodeAt(index);
      if (code <= SPACE) break;
      hash = mix(hash, code);
      hasDigit ||= code >= 48 && code <= 57;
      isPath ||= code === SLASH || code === BACKSLASH;
      isPath ||= code === DOT && isBetweenLetters(text, index);
    }
    const word = hasDigit ? A_NUMBER : isPath ? A_PATH : hash;
    if (index > start) words.push(mix(mix(word, 0), words.length));
  }
  return words;
}

/** One of some lines that differ only in their numbers. */
export interface Example {
  readonly text: string;
  readonly row: RecordRow | undefined;
  /** How many lines it stands for. */
  readonly count: number;
}

/** The cells of a record's row, or of a line of JSON, each with its key. Absent for any other line. */
function cellsOf({ text, row }: Example): string[] | undefined {
  if (row) return Array.from(row.cells, (cell) => cell.join(": ")).slice(0, MAX_CELLS);
  return text.trimStart().startsWith('{"') ? text.split(/,(?= ?"[^"]+":)/, MAX_CELLS) : undefined;
}

function likenessOf({ words, count, isRecord, tables }: Layout): Likeness {
  let alike = count;
  let isOdd = false;
  for (const table of tables) {
    if (table.layouts === 1) continue;
    const found = isRecord ? table.compareRecord(words) : table.compareLine(words);
    alike = Math.max(alike, found.alike);
    isOdd ||= found.isOdd;
  }
  return { alike, isOdd };
}

/**
 * Compares each line with those that have as many words or the same first word, and each record with those that have
 * the same keys.
 */
export function compareLayouts(kinds: readonly Example[]): Likeness[] {
  const cellsOfKinds = kinds.map(cellsOf);
  const counter = new Counter(
    cellsOfKinds.reduce((most, cells) => most + (cells?.length ?? 2 * MAX_COLUMNS), 0),
  );
  const tables = new Map<number | string, Table>();
  const tableOf = (key: number | string): Table => {
    const table = tables.get(key) ?? new Table(counter, tables.size);
    if (table.layouts === 0) tables.set(key, table);
    table.layouts += 1;
    return table;
  };
  const layouts = kinds.map(({ text, count }, index): Layout => {
    const cells = cellsOfKinds[index];
    const words = cells?.map(hashOf) ?? wordsOf(text);
    const names = cells?.map((cell) => cell.slice(0, cell.indexOf(":") + 1)).join();
    const own = names === undefined ? [tableOf(-1 - words.length), tableOf(words[0] ?? 0)] : [tableOf(names)];
    return { words, count, isRecord: cells !== undefined, tables: own };
  });
  for (const layout of layouts) {
    for (const table of layout.tables) if (table.layouts > 1) table.add(layout);
  }
  return layouts.map(likenessOf);
}
