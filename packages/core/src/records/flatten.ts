// Writes a document that no pattern knows as lines, which are ranked as any others are. An object becomes a row: its
// path, then `key: value` for each cell, with tabs between. What is too large for a cell follows the row.

import { formatKey, formatPath } from "./path.js";
import type { WrittenRecord } from "./rules.js";
import { type Container, isContainer, type Key, type Path, sizeOf, toJson, type Value } from "./value.js";

const CELL_SIZE = 1000;
/** A longer row goes on in another line. */
const ROW_SIZE = 3000;
/** An object with this many members, all of them objects, is a list by name. */
const MANY_MEMBERS = 8;
/** Sets the lines of a long string apart from rows. */
export const TEXT_INDENT = "  ";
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
  return [...members].flatMap(([key, value]): [string, string][] => {
    const column = (prefix + formatKey(key)).replace(/^\./, "");
    const isNested = isContainer(value) && !value.isList && value.members.size > 0;
    return isNested ? cellsOf(value, column) : [[column, toJson(value)]];
  });
}

function rowsOf(path: Path, cells: readonly (readonly [string, string])[]): string[] {
  const rows: string[] = [];
  for (const [column, json] of cells) {
    const hasRoom = (rows.at(-1)?.length ?? ROW_SIZE) < ROW_SIZE;
    rows.push(`${hasRoom ? rows.pop() : formatPath(path)}\t${column}: ${json}`);
  }
  return rows;
}

export function* flatten(path: Path, value: Value): Generator<WrittenRecord> {
  if (typeof value === "string" && value.length > CELL_SIZE) {
    const lines = value.split("\n").map((line) => TEXT_INDENT + line);
    yield { path, value, lines: [`${formatPath(path)}, as text:`, ...lines] };
    return;
  }
  const isSmall = (member: Value): boolean =>
    sizeOf(member) <= CELL_SIZE && !(isContainer(member) && member.isPartial);
  if (!isContainer(value) || (isSmall(value) && (value.isList || value.members.size === 0))) {
    yield { path, value, lines: [`${formatPath(path)}\t${toJson(value)}`] };
    return;
  }
  const hasCells = !value.isList && !isMap(value);
  const small = new Map<Key, Value>(
    hasCells ? [...value.members].filter(([, member]) => isSmall(member)) : [],
  );
  if (small.size > 0) yield { path, value, lines: rowsOf(path, cellsOf({ ...value, members: small })) };
  for (const [key, member] of value.members) if (!small.has(key)) yield* flatten([...path, key], member);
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
