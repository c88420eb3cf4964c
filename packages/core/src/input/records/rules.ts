// Applies a pattern's `record` statements: each writes lines for the objects that it selects.

import type { FieldPart, RecordPart, RecordRule } from "../../pack.js";
import type { RecordRow } from "./row.js";
import type { Piece } from "./tree.js";
import { type Container, isContainer, type Key, type Path, toJson, type Value } from "./value.js";

/** The lines that stand for one record. There may be none. */
export interface WrittenRecord {
  readonly path: Path;
  readonly value: Value;
  readonly lines: readonly string[];
  /** Its cells, if it is one line that can be a row of a table. */
  readonly row?: RecordRow | undefined;
  /** The `record` statement that wrote them, if one did. */
  readonly rule?: RecordRule;
}

/** Writes the records in one piece of a document. */
export type Writer = (piece: Piece) => Iterable<WrittenRecord>;

function selects(selector: readonly string[], path: Path, step = 0, depth = 0): boolean {
  const wanted = selector[step];
  if (wanted === undefined || depth === path.length) return wanted === undefined && depth === path.length;
  if (wanted === "..")
    return selects(selector, path, step + 1, depth) || selects(selector, path, step, depth + 1);
  const isMatch = wanted === "[]" ? typeof path[depth] === "number" : wanted === path[depth];
  return isMatch && selects(selector, path, step + 1, depth + 1);
}

/** Follows `keys` into a record. At a list, it continues from the first item. */
export function follow(record: Value | undefined, keys: readonly string[]): Value | undefined {
  let value = record;
  for (const key of keys) {
    if (isContainer(value) && value.isList) [value] = value.members.values();
    value = isContainer(value) ? value.members.get(key) : undefined;
  }
  return value;
}

function textOf(value: Value | undefined): string {
  if (value === undefined || typeof value === "string") return value ?? "";
  if (!isContainer(value)) return value.literal === "null" ? "" : value.literal;
  return value.isList ? [...value.members.values()].map(textOf).join("\n") : toJson(value);
}

/** The text of a field, unless it is missing, null or empty. */
export function fieldOf(record: Value | undefined, ...keys: readonly string[]): string | undefined {
  return textOf(follow(record, keys)) || undefined;
}

/** The objects in the list at `record[key]`. */
export function itemsOf(record: Container | undefined, key: string): Container[] {
  const list = record?.members.get(key);
  return isContainer(list) ? [...list.members.values()].filter(isContainer) : [];
}

/** The lines of these texts, as the body of a problem. */
export function indented(...texts: readonly (string | undefined)[]): string[] {
  return texts.flatMap((text) => (text ? text.split(/\r?\n/).map((line) => `  ${line}`) : []));
}

/** Every object in a piece, each after those inside it. */
export function* objectsIn({
  path,
  value,
}: Pick<Piece, "path" | "value">): Generator<{ path: Path; value: Container }> {
  if (!isContainer(value)) return;
  for (const [key, member] of value.members) {
    if (isContainer(member)) yield* objectsIn({ path: [...path, key], value: member });
  }
  if (!value.isList) yield { path, value };
}

/**
 * The text for one field, or `undefined` if it is missing. `records` holds the enclosing containers, then the record.
 */
function fill(
  { field, isOuter, isHidden, equals, plus }: FieldPart,
  records: readonly Container[],
): string | undefined {
  const candidates = isOuter ? records.slice(0, -1).filter(({ isList }) => !isList) : records.slice(-1);
  const value = candidates.map((record) => follow(record, field)).findLast((found) => found !== undefined);
  if (equals !== undefined && textOf(value) !== equals) return undefined;
  if (isHidden) return value === undefined ? undefined : "";
  const text = textOf(value);
  if (text === "") return undefined;
  return plus ? String(Number(text) + plus) : text;
}

function write(parts: readonly RecordPart[], records: readonly Container[]): string | undefined {
  let text = "";
  for (const part of parts) {
    let filled: string | undefined;
    if (typeof part === "string") filled = part;
    else filled = "optional" in part ? (write(part.optional, records) ?? "") : fill(part, records);
    if (filled === undefined) return undefined;
    text += filled;
  }
  return text;
}

/** Splits filled-in text into lines, all indented like the template, so that an `indented` rule takes them all. */
function linesOf(template: readonly RecordPart[], text: string): string[] {
  const indent = typeof template[0] === "string" ? (/^ */.exec(template[0])?.[0] ?? "") : "";
  if (text === indent) return [];
  const lines = text.replace(/\r?\n$/, "").split("\n");
  return lines.map((line, index) => (index === 0 ? line : indent + line));
}

function apply(rule: RecordRule, records: readonly Container[]): string[] | undefined {
  const written: string[][] = [];
  for (const template of rule.lines) {
    const text = write(template, records);
    if (text === undefined) return undefined;
    written.push(linesOf(template, text));
  }
  return written.flat();
}

/** An object is written after those inside it, as totals come after what they count. */
export function writeRecords(rules: readonly RecordRule[], piece: Piece): WrittenRecord[] {
  const written: WrittenRecord[] = [];
  const path: Key[] = [...piece.path];
  const records = [...piece.outer];
  const visit = (value: Value): void => {
    if (!isContainer(value)) return;
    records.push(value);
    for (const [key, member] of value.members) {
      path.push(key);
      visit(member);
      path.pop();
    }
    for (const rule of value.isList ? [] : rules) {
      const lines = selects(rule.path, path) ? apply(rule, records) : undefined;
      if (!lines) continue;
      written.push({ path: [...path], value, lines, rule });
      break;
    }
    records.pop();
  };
  visit(piece.value);
  return written;
}

/**
 * The keys that JSON text must contain for the rule to apply, such as `name"`. The opening quote is left off, because
 * searching for text that starts with such a common character is slow.
 */
export function keysNeededBy({ path, lines }: RecordRule): string[] {
  const fields = lines
    .flat()
    .flatMap((part) => (typeof part === "object" && "field" in part ? part.field : []));
  return [...path.filter((step) => step !== "[]" && step !== ".."), ...fields].map((key) =>
    JSON.stringify(key).slice(1),
  );
}
