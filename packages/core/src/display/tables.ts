// Like records as a table: the keys once, and a value that all of them have once. No value is lost.

import { JsonParser } from "../input/records/json.js";
import { cellsOf, type RecordRow } from "../input/records/row.js";
import { TreeBuilder } from "../input/records/tree.js";
import { isContainer } from "../input/records/value.js";
import { groupBy } from "./causes.js";

const ROWS_WORTH_A_TABLE = 3;
/** A string that could not be taken for another kind of value, or for an empty cell, needs no quotes. */
const PLAIN_STRING = /^"(?![-+\d.eE]+"|(?:true|false|null)"|[[{ "])([^\\]*[^\\ ])"$/;

/** The record that a line of the output is, if it is one of JSON Lines. */
export function parseJsonLine(text: string): RecordRow | undefined {
  if (!text.startsWith('{"') || !text.endsWith("}")) return undefined;
  const tree = new TreeBuilder();
  try {
    if (!new JsonParser(tree).write(text)) return undefined;
  } catch {
    return undefined;
  }
  const value = tree.takeRest()[0]?.value;
  return isContainer(value)
    ? { list: "JSON lines", key: undefined, cells: new Map(cellsOf(value)) }
    : undefined;
}

/** How the records of one list are printed. */
export class Table {
  readonly #list: string;
  readonly #hasKeys: boolean;
  readonly #columns: string[] = [];
  readonly #constants = new Map<string, string>();

  constructor(records: readonly [RecordRow, ...RecordRow[]]) {
    const [first] = records;
    this.#list = first.list;
    this.#hasKeys = first.key !== undefined;
    const counts = new Map<string, number>();
    for (const { cells } of records)
      for (const column of cells.keys()) counts.set(column, (counts.get(column) ?? 0) + 1);
    for (const [column, count] of counts) {
      const value = first.cells.get(column);
      const isConstant =
        column !== "" &&
        count === records.length &&
        records.every(({ cells }) => cells.get(column) === value);
      if (value !== undefined && isConstant) this.#constants.set(column, value);
      else if (count * 2 >= records.length) this.#columns.push(column);
    }
  }

  get heading(): string[] {
    const constants = [...this.#constants].map(([column, value]) => `${column}: ${value}`).join(", ");
    const names = (this.#hasKeys ? [this.#list, ...this.#columns] : this.#columns).join("\t");
    const subject = this.#list === "" ? "row" : `row of ${this.#list}`;
    return [...(constants === "" ? [] : [`each ${subject} shown below has ${constants}`]), names];
  }

  /** A cell that few records have follows the others, with its name. */
  row({ key, cells }: RecordRow): string {
    const values = this.#columns.map((column) => cells.get(column)?.replace(PLAIN_STRING, "$1") ?? "");
    const rare = [...cells].filter(
      ([column]) => !this.#constants.has(column) && !this.#columns.includes(column),
    );
    return [...(key === undefined ? [] : [key]), ...values, ...rare.map((cell) => cell.join(": "))].join(
      "\t",
    );
  }
}

/** The table of each list that has enough of these records. */
export function tablesOf(records: readonly RecordRow[]): Map<string, Table> {
  const lists = groupBy(records, ({ list }) => list).filter(({ length }) => length >= ROWS_WORTH_A_TABLE);
  return new Map(lists.map((rows) => [rows[0].list, new Table(rows)]));
}
