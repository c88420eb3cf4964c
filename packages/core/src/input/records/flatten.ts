// Writes a document that no pattern knows as lines, which are ranked as any others are. An object becomes a row: its
// path, then `key: value` for each cell, with tabs between. What is too large for a cell follows the row.

import { formatKey, formatPath } from "./path.js";
import type { WrittenRecord } from "./rules.js";
import {
  type Container,
  isContainer,
  type Key,
  Literal,
  Omitted,
  type Path,
  sizeOf,
  toJson,
  type Value,
} from "./value.js";

const CELL_SIZE = 1000;
/** A longer row goes on in another line. */
const ROW_SIZE = 3000;
/** An object with this many members, all of them objects, is a list by name. */
const MANY_MEMBERS = 8;
/** Sets the lines of a long string apart from rows. */
const TEXT_INDENT = "  ";
/** Records inside a string get a line each. */
const LINE_END = /\n|(?<=\},)(?= ?\{")|(?<=\[)(?=\{")/;
const NUMBERS_IN_A_ROW = 50;
/** A number is odd when it lies this many times the spread of the middle half outside that half. */
const ODD_SPREADS = 5;
const ROW = /^(?<list>\.[^\t]*?)(?<key>\[\d+\]|\["(?:[^"\\]|\\.)*"\]|\.?\w+)?\t/;

/** A line of output that is one of a list of like records. */
export interface RecordRow {
  readonly list: string;
  /** Its index or its name in that list, if it has one. */
  readonly key: string | undefined;
  /** By column. */
  readonly cells: ReadonlyMap<string, string>;
}

function isMap({ members }: Container): boolean {
  return (
    members.size >= MANY_MEMBERS && [...members.values()].every((one) => isContainer(one) && !one.isList)
  );
}

/** The members of small objects inside it are cells too, as `author.name`. */
export function cellsOf({ members }: Container, prefix = ""): [column: string, json: string][] {
  const cells: [string, string][] = [];
  for (const [key, value] of members) {
    const step = formatKey(key);
    const column = prefix === "" && step.startsWith(".") ? step.slice(1) : prefix + step;
    if (isContainer(value) && !value.isList && value.members.size > 0) cells.push(...cellsOf(value, column));
    else cells.push([column, toJson(value)]);
  }
  return cells;
}

function rowsOf(path: Path, cells: readonly (readonly [string, string])[]): string[] {
  const rows: string[] = [];
  for (const [column, json] of cells) {
    const hasRoom = (rows.at(-1)?.length ?? ROW_SIZE) < ROW_SIZE;
    rows.push(`${hasRoom ? rows.pop() : formatPath(path)}\t${column}: ${json}`);
  }
  return rows;
}

/** The items of a list that holds numbers alone. */
function numbersIn({ isList, isPartial, members }: Container): string[] | undefined {
  if (!isList || isPartial) return undefined;
  const numbers = [...members.values()].map((item) => (item instanceof Literal ? item.literal : "none"));
  return numbers.every((text) => /^-?\d/.test(text)) ? numbers : undefined;
}

/** Many numbers to a row, and a row of its own for one that lies far from the rest. */
function rowsOfNumbers(path: Path, numbers: readonly string[]): string[] {
  const sorted = Float64Array.from(numbers, Number).sort();
  const [low = 0, high = 0] = [1, 3].map((quarter) => sorted[Math.floor((sorted.length * quarter) / 4)]);
  const margin = (high - low) * ODD_SPREADS;
  const isOdd = (index: number): boolean =>
    Number(numbers[index]) < low - margin || Number(numbers[index]) > high + margin;
  const rows: string[] = [];
  for (let from = 0, to = 1; from < numbers.length; from = to++) {
    if (isOdd(from)) {
      rows.push(`${formatPath([...path, from])} is ${numbers[from]}`);
      continue;
    }
    while (to < numbers.length && to - from < NUMBERS_IN_A_ROW && !isOdd(to)) to += 1;
    rows.push(`${formatPath(path, `[${from}:${to}]`)}\t[${numbers.slice(from, to)}]`);
  }
  return rows;
}

export function* flatten(path: Path, value: Value): Generator<WrittenRecord> {
  if (value instanceof Omitted) {
    yield { path, value, lines: [] };
    return;
  }
  if (typeof value === "string" && value.length > CELL_SIZE) {
    const lines = value.split(LINE_END).map((line) => TEXT_INDENT + line);
    yield { path, value, lines: [`${formatPath(path)}, as text:`, ...lines] };
    return;
  }
  const isSmall = (member: Value): boolean =>
    sizeOf(member) <= CELL_SIZE && !(isContainer(member) && member.isPartial);
  if (!isContainer(value) || (isSmall(value) && (value.isList || value.members.size === 0))) {
    yield { path, value, lines: [`${formatPath(path)}\t${toJson(value)}`] };
    return;
  }
  const numbers = numbersIn(value);
  if (numbers) {
    yield { path, value, lines: rowsOfNumbers(path, numbers) };
    return;
  }
  const hasCells = !value.isList && !isMap(value);
  const small = new Map<Key, Value>(
    hasCells ? [...value.members].filter(([, member]) => isSmall(member)) : [],
  );
  if (small.size > 0) yield { path, value, lines: rowsOf(path, cellsOf({ ...value, members: small })) };
  for (const [key, member] of value.members) if (!small.has(key)) yield* flatten([...path, key], member);
}

/** Whether `flatten` wrote this for a line of a long string that is no record. */
export function isLineOfText(text: string): boolean {
  return text.startsWith(TEXT_INDENT) && !text.trimStart().startsWith('{"');
}

/** Takes apart a line that `flatten` wrote. */
export function parseRow(text: string): RecordRow | undefined {
  const { list, key } = ROW.exec(text)?.groups ?? {};
  if (list === undefined || key === undefined) return undefined;
  const cells = text
    .split("\t")
    .slice(1)
    .map((cell): [string, string] => {
      const [, column = "", json = cell] =
        /^((?:\.?[A-Za-z_]\w*|\["(?:[^"\\]|\\.)*"\])+): (.*)$/s.exec(cell) ?? [];
      return [column, json];
    });
  return { list: `${list}[]`, key: key.replace(/^[.[]|\]$/g, ""), cells: new Map(cells) };
}
