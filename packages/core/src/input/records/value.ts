// A JSON or XML document as data. Numbers stay text, so that none loses a digit.
import type { Span } from "../../problem.js";
import type { RoutineRecords } from "./routine.js";

/** A key of an object, or an index in a list. */
export type Key = string | number;
export type Path = readonly Key[];

// These are classes, not object literals, to save memory. V8 may start allocating a literal's objects directly in its
// old generation, where the records of a large document would pile up.

/** A number, `true`, `false` or `null`, as it was written. */
export class Literal {
  readonly literal: string;

  constructor(literal: string) {
    this.literal = literal;
  }
}

/** Stands for items of a long list that were only counted. */
export class Omitted extends Literal {
  readonly count: number;

  constructor(count: number) {
    super("…");
    this.count = count;
  }
}

export class Container {
  readonly isList: boolean;
  members = new Map<Key, Value>();
  /** About how long it is as JSON. */
  size = 2;
  /** Some of its members have been handed on already. */
  isPartial = false;
  /** The lines of an XML element, counted from the start of its document. */
  span: Span | undefined;

  constructor(isList: boolean) {
    this.isList = isList;
  }
}

export type Value = string | Literal | Container;

/** What a parser reports, in the order of the document. The root has no key. */
export interface ValueSink {
  open(key: Key | undefined, isList: boolean): void;
  add(key: Key, value: string | Literal): void;
  close(span?: Span): void;
  /** Set once routine items may be skipped. `longList` returns the innermost open container, if it is a long list. */
  readonly omits?: { readonly routine: RoutineRecords; longList(): Container | undefined } | undefined;
}

/** Reads one document, in pieces. */
export interface Parser {
  /** Returns whether the document is complete. Throws if it is malformed, or nested too deeply. */
  write(text: string): boolean;
  /** Reports what it has held back, when the document breaks off. */
  flush?(): void;
}

/** Anything nested deeper is read as text. */
export const MAX_DEPTH = 100;

export function isContainer(value: Value | undefined): value is Container {
  return value instanceof Container;
}

export function sizeOf(value: Value): number {
  if (typeof value === "string") return value.length + 2;
  return isContainer(value) ? value.size : value.literal.length;
}

export function toJson(value: Value): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (!isContainer(value)) return value.literal;
  if (value.isList) return `[${[...value.members.values()].map(toJson)}]`;
  return `{${[...value.members].map(([key, member]) => `${JSON.stringify(key)}:${toJson(member)}`)}}`;
}
