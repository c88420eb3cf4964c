// Decides whose report a document is, and gives the function that writes its lines.
import type { Pattern, RecordRule, STANDARD_PATTERNS } from "../../pack.js";
import type { RegisteredPattern } from "../../registry.js";
import { flatten } from "./flatten.js";
import { isJunit, writeJunit } from "./junit.js";
import { type Writer, type WrittenRecord, writeRecords } from "./rules.js";
import { isSarif, sarifWriter } from "./sarif.js";
import type { Format } from "./scanner.js";
import type { Piece } from "./tree.js";
import { Container, isContainer, type Path, sizeOf, type Value } from "./value.js";

/** A document has a tool's shape when its pattern's records make up this share of it. */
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

/** Writes the parts of a document that are in no record, and hold none, as those of any other document are. */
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

/** A rule that writes nothing and tests no value would take any object that happens to have its keys. */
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
 * How the pattern writes this document, if it is its tool's. `isKnown`: the command named the tool, or an earlier
 * document of the run was its own. Otherwise the document's shape has to show it.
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
