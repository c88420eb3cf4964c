// Writes a document that no pattern knows as lines, which are ranked as any others are. An object becomes a row: its
// path, then `key: value` for each cell, with tabs between. What is too large for a cell follows the row.

import { formatPath } from "./path.js";
import { type Cell, cellsOf, rowAt } from "./row.js";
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

function isMap({ members }: Container): boolean {
  return (
    members.size >= MANY_MEMBERS && [...members.values()].every((one) => isContainer(one) && !one.isList)
  );
}

function rowOf(path: Path, value: Value, cells: readonly Cell[]): WrittenRecord {
  const texts = cells.map(([column, json]) => (column === "" ? json : `${column}: ${json}`));
  return { path, value, lines: [[formatPath(path), ...texts].join("\t")], row: rowAt(path, cells) };
}

function* rowsOf(path: Path, value: Value, cells: readonly Cell[]): Generator<WrittenRecord> {
  let from = 0;
  let size = 0;
  for (const [index, [column, json]] of cells.entries()) {
    size += `\t${column}: `.length + json.length;
    if (size < ROW_SIZE && index < cells.length - 1) continue;
    yield rowOf(path, value, cells.slice(from, index + 1));
    from = index + 1;
    size = 0;
  }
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
    yield rowOf(path, value, [["", toJson(value)]]);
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
  yield* rowsOf(path, value, cellsOf({ ...value, members: small }));
  for (const [key, member] of value.members) if (!small.has(key)) yield* flatten([...path, key], member);
}

/** Whether `flatten` wrote this for a line of a long string that is no record. */
export function isLineOfText(text: string): boolean {
  return text.startsWith(TEXT_INDENT) && !text.trimStart().startsWith('{"');
}
