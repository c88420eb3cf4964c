import type { Span } from "../../problem.js";
import type { RoutineRecords } from "./routine.js";
import {
  Container,
  isContainer,
  type Key,
  type Literal,
  type Path,
  sizeOf,
  type Value,
  type ValueSink,
} from "./value.js";

/** A container that is still open is taken apart only past this size, so that a record stays in one piece. */
const LARGE_CONTAINER = 256 * 1024;
/** When a large object is taken apart, it keeps this many small members, since its records may refer to them. */
const KEPT_MEMBERS = 64;
const KEPT_SIZE = 1000;

/** A part of a document, with the containers around it, the outermost first. */
export class Piece {
  readonly path: Path;
  readonly value: Value;
  readonly outer: readonly Container[];

  constructor(path: Path, value: Value, outer: readonly Container[]) {
    this.path = path;
    this.value = value;
    this.outer = outer;
  }
}

function memberSize(key: Key, value: Value): number {
  return sizeOf(value) + (typeof key === "string" ? key.length + 4 : 1);
}

/** Builds a document from a parser's events. A large one is handed on in pieces, so that memory stays flat. */
export class TreeBuilder implements ValueSink {
  readonly #open: Container[] = [];
  readonly #path: Key[] = [];
  #root: Container | undefined;
  omits: ValueSink["omits"];
  readonly #isXml: boolean;

  /** In XML, a child may take the place of an attribute of its name. */
  constructor(isXml = false) {
    this.#isXml = isXml;
  }

  open(key: Key | undefined, isList: boolean): void {
    const parent = this.#open.at(-1);
    const earlier = key === undefined ? undefined : parent?.members.get(key);
    // The XML parser reopens the same list for each element of that name.
    const isResumed = isList && isContainer(earlier) && earlier.isList;
    const container = isResumed ? earlier : new Container(isList);
    if (parent && key !== undefined) {
      if (isResumed && parent.members.delete(key)) parent.size -= memberSize(key, earlier);
      this.#path.push(key);
    }
    this.#open.push(container);
  }

  add(key: Key, value: string | Literal | Container): void {
    const container = this.#open.at(-1) as Container;
    // A Map would lose one value of a repeated key, as in the rows of an SQL join. Throwing falls back to plain text.
    if (!this.#isXml && container.members.has(key)) throw new RangeError("a key is repeated");
    container.members.set(key, value);
    container.size += memberSize(key, value);
  }

  close(span?: Span): void {
    const container = this.#open.pop() as Container;
    container.span = span;
    if (this.#open.length === 0) this.#root = container;
    else this.add(this.#path.pop() as Key, container);
  }

  /** From now on, the parser may leave routine items out of a list that has been taken apart. */
  allowOmitting(routine: RoutineRecords): void {
    const longList = (): Container | undefined => {
      const innermost = this.#open.at(-1);
      return innermost?.isList && innermost.isPartial ? innermost : undefined;
    };
    this.omits ??= { routine, longList };
  }

  /** Takes the finished members out of the large containers that are still open. */
  takeFinished(): Piece[] {
    const pieces: Piece[] = [];
    let size = this.#open.reduce((total, container) => total + container.size, 0);
    for (const [depth, container] of this.#open.entries()) {
      if (size < LARGE_CONTAINER && !container.isPartial) break;
      size -= container.size;
      container.isPartial = true;
      const outer = this.#open.slice(0, depth + 1);
      const path = this.#path.slice(0, depth);
      const { members } = container;
      // A long-lived Map keeps V8 from cheaply collecting the entries that were deleted from it.
      container.members = new Map();
      for (const [key, value] of members) {
        const isField = !container.isList && (!isContainer(value) || value.size <= KEPT_SIZE);
        if (isField && container.members.size < KEPT_MEMBERS) {
          container.members.set(key, value);
        } else {
          pieces.push(new Piece(path.concat(key), value, outer));
          container.size -= memberSize(key, value);
        }
      }
    }
    return pieces;
  }

  /** All that has not been taken, also of a document that never ended. */
  takeRest(): Piece[] {
    while (this.#open.length > 0) this.close();
    return this.#root ? [new Piece([], this.#root, [])] : [];
  }
}
