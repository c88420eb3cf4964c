// Decides which pattern a document belongs to, and returns the function that turns it into lines.
import type { Pattern, RecordRule, STANDARD_PATTERNS } from "../../pack.js";
import type { RegisteredPattern } from "../../registry.js";
import { flatten } from "./flatten.js";
import { isJunit, writeJunit } from "./junit.js";
import { type Writer, type WrittenRecord, writeRecords } from "./rules.js";
import { isSarif, sarifWriter } from "./sarif.js";
import type { Format } from "./scanner.js";
import type { Piece } from "./tree.js";
import { Container, isContainer, type Path, sizeOf, type Value } from "./value.js";

/** A document is recognised as a tool's when the pattern's records make up at least this share of its size. */
const OWN_SHARE = 0.5;

interface Standard {
  readonly format: Format;
  recognises(pieces: readonly Piece[]): boolean;
  newWriter(): Writer;
}

/** The formats that have a specification, by the name of the built-in pattern that reads their lines. */
const STANDARDS = new Map<string, Standard>(
  Object.entries({
    junit: { format: "xml", recognises: isJunit, newWriter: () => writeJunit },
    sarif: { format: "json", recognises: isSarif, newWriter: sarifWriter },
  } satisfies Record<(typeof STANDARD_PATTERNS)[number], Standard>),
);

export function readsDocument({ name, records }: Pattern): boolean {
  return records !== undefined || STANDARDS.has(name);
}

/** The size of those parts of a value that are records. */
function claimedSize(value: Value, records: ReadonlySet<Value>): number {
  if (!isContainer(value)) return 0;
  if (records.has(value)) return value.size;
  return [...value.members.values()].reduce((size: number, member) => size + claimedSize(member, records), 0);
}

/** Flattens the parts of a document that no record covers, as is done for a document that no pattern knows. */
function* unclaimed(path: Path, value: Container, records: ReadonlySet<Value>): Generator<WrittenRecord> {
  if (records.has(value)) return;
  const rest = new Container(value.isList);
  for (const [key, member] of value.members) {
    if (isContainer(member) && claimedSize(member, records) > 0)
      yield* unclaimed([...path, key], member, records);
    else if (value.isList) yield* flatten([...path, key], member);
    else if (!isContainer(member) || member.members.size > 0) rest.members.set(key, member);
  }
  if (rest.members.size > 0) yield* flatten(path, rest);
}

/** Whether a match helps identify the tool. A rule that writes no line and tests no value matches too easily. */
function isTelling({ lines, rule }: WrittenRecord): boolean {
  const testsValue = rule?.lines.flat().some((part) => typeof part === "object" && "equals" in part);
  return lines.length > 0 || testsValue === true;
}

function hasShape(rules: readonly RecordRule[], pieces: readonly Piece[]): boolean {
  const written = pieces.flatMap((piece) => writeRecords(rules, piece));
  if (!written.some(isTelling)) return false;
  const records = new Set(written.map(({ value }) => value));
  const sum = (measure: (value: Value) => number): number =>
    pieces.reduce((size, { value }) => size + measure(value), 0);
  return sum((value) => claimedSize(value, records)) >= sum(sizeOf) * OWN_SHARE;
}

function withUnclaimed(rules: readonly RecordRule[]): Writer {
  return (piece) => {
    const { path, value } = piece;
    const written = writeRecords(rules, piece);
    if (path.length > 0 || !isContainer(value) || value.isPartial) return written;
    return [...written, ...unclaimed(path, value, new Set(written.map((record) => record.value)))];
  };
}

/**
 * The pattern's writer for this document, or `undefined` if the document is not from its tool. `isKnown` means that the
 * command or an earlier document identified the tool. Otherwise the document's shape must match.
 */
export function writerFor(
  { pattern }: RegisteredPattern,
  format: Format,
  pieces: readonly Piece[],
  isKnown: boolean,
): Writer | undefined {
  const rules = pattern.records;
  if (!rules) {
    const standard = STANDARDS.get(pattern.name);
    return standard?.format === format && standard.recognises(pieces) ? standard.newWriter() : undefined;
  }
  if (!isKnown) return hasShape(rules, pieces) ? withUnclaimed(rules) : undefined;
  const write: Writer = (piece) => writeRecords(rules, piece);
  return pieces.some((piece) => writeRecords(rules, piece).length > 0) ? write : undefined;
}
