// A record as the cells of a table. It travels beside the line that was written for it, so no line is parsed back.
import { detach } from "../../text/size.js";
import { formatKey, formatPath } from "./path.js";
import { type Container, isContainer, type Path, toJson } from "./value.js";

/** A plain value or a list is one cell, whose column is "". */
export type Cell = readonly [column: string, json: string];

/** One of a list of like records. */
export interface RecordRow {
  readonly list: string;
  /** Its index or its name in that list, if it has one. */
  readonly key: string | undefined;
  readonly cells: ReadonlyMap<string, string>;
}

/** The members of small objects inside it are cells too, as `author.name`. */
export function cellsOf({ members }: Container, prefix = ""): Cell[] {
  const cells: Cell[] = [];
  for (const [key, value] of members) {
    const step = formatKey(key);
    const column = prefix === "" && step.startsWith(".") ? step.slice(1) : prefix + step;
    if (isContainer(value) && !value.isList && value.members.size > 0) cells.push(...cellsOf(value, column));
    else cells.push([column, toJson(value)]);
  }
  return cells;
}

/** Absent for the whole document, which is in no list. */
export function rowAt(path: Path, cells: readonly Cell[]): RecordRow | undefined {
  const key = path.at(-1);
  if (key === undefined) return undefined;
  const step = formatKey(key);
  return {
    list: `${formatPath(path.slice(0, -1))}[]`,
    key: step.startsWith(".") ? step.slice(1) : step.slice(1, -1),
    cells: new Map(cells),
  };
}

/** A copy that does not hold on to the chunk that it was parsed from. */
export function detachRow({ list, key, cells }: RecordRow): RecordRow {
  const copies = Array.from(cells, ([column, json]): Cell => [detach(column), detach(json)]);
  return { list: detach(list), key: key && detach(key), cells: new Map(copies) };
}
