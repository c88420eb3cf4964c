// Takes part of a JSON document by its path, as the document streams by.
import { OutputDecoder } from "../text/decode.js";
import { byteLength, counted } from "../text/size.js";
import { formatPath, PathError, parsePath, type Slice, type Step } from "./path.js";
import { DocumentScanner } from "./scanner.js";
import { type Key, type Literal, toJson, type ValueSink } from "./value.js";

const LISTED_KEYS = 40;
const IGNORING_SINK: ValueSink = { open: () => {}, add: () => {}, close: () => {} };

export interface Selection {
  /** Valid JSON. Where the path selects several values, a list of them. */
  readonly json: string;
  /** Where there was no room for all of them: the path of the first that is missing. */
  readonly next: string | undefined;
}

function isSlice(step: Step | undefined): step is Slice {
  return typeof step === "object";
}

function matches(step: Step | undefined, key: Key): boolean {
  if (!isSlice(step)) return step === key;
  if (typeof key === "number") return key >= step.from && key < step.to;
  return step.from === 0 && step.to === Number.POSITIVE_INFINITY;
}

/** Gathers the values that the steps select, until there is no more room. */
class Selector implements ValueSink {
  readonly values: string[] = [];
  /** A slice of a list was taken, so even one value is an item of a list. */
  isList = false;
  next: string | undefined;
  /** The members of the deepest container on the path: their first keys, and the last. */
  readonly keys = new Set<Key>();
  lastKey: Key | undefined;
  readonly #steps: readonly Step[];
  #room: number;
  #path: Key[] = [];
  #closers: string[] = [];
  /** How many keys of the path match their steps. */
  #matched = 0;
  #deepest = 0;
  #objectCount = 0;
  /** Of the value that is being selected. */
  #text = "";
  #isFirstMember = true;

  constructor(steps: readonly Step[], room: number) {
    this.#steps = steps;
    this.#room = room;
  }

  startDocument(): void {
    this.#path = [];
    this.#closers = [];
    this.#matched = 0;
    this.#text = "";
  }

  open(ownKey: Key | undefined, isList: boolean): void {
    const isJsonLine = ownKey === undefined && !isList && typeof (this.#steps[0] ?? "") !== "string";
    const key = isJsonLine ? this.#objectCount++ : ownKey;
    if (key !== undefined) this.#enter(key);
    this.#append(key, isList ? "[" : "{");
    this.#closers.push(isList ? "]" : "}");
    this.#isFirstMember = true;
  }

  add(key: Key, value: string | Literal): void {
    const last = this.#steps.at(-1);
    this.#enter(key);
    const isSliced = typeof value === "string" && isSlice(last) && this.#isAt(this.#steps.length - 1);
    if (isSliced) this.#take(toJson(value.slice(last.from, last.to)));
    else if (this.#isSelected) this.#append(key, toJson(value));
    this.#leave();
  }

  close(): void {
    const closer = this.#closers.pop() as string;
    if (this.#isSelected) this.#text += closer;
    this.#leave();
  }

  get #isSelected(): boolean {
    return this.#matched === this.#steps.length && this.#text.length <= this.#room;
  }

  /** Whether the latest value is this deep, and on the path. */
  #isAt(depth: number): boolean {
    return this.#path.length === depth && this.#matched === depth;
  }

  #enter(key: Key): void {
    const depth = this.#path.length;
    const isOnPath = this.#isAt(depth);
    this.#path.push(key);
    if (!isOnPath) return;
    if (depth > this.#deepest) this.keys.clear();
    if (depth >= this.#deepest) {
      this.#deepest = depth;
      this.lastKey = key;
      if (this.keys.size < LISTED_KEYS) this.keys.add(key);
    }
    if (!matches(this.#steps[depth], key)) return;
    this.#matched += 1;
    this.isList ||= isSlice(this.#steps[depth]);
  }

  #append(key: Key | undefined, json: string): void {
    if (!this.#isSelected) return;
    if (this.#path.length > this.#steps.length) {
      if (!this.#isFirstMember) this.#text += ",";
      if (typeof key === "string") this.#text += `${JSON.stringify(key)}:`;
    }
    this.#text += json;
  }

  #leave(): void {
    if (this.#isAt(this.#steps.length)) this.#take(this.#text);
    this.#path.pop();
    this.#matched = Math.min(this.#matched, this.#path.length);
    this.#isFirstMember = false;
  }

  #take(json: string): void {
    this.#text = "";
    this.#room -= byteLength(json) + ",\n".length;
    if (this.#room >= 0) this.values.push(json);
    else this.next ??= formatPath(this.#path);
  }
}

function describeMembers({ keys, lastKey }: Selector): string {
  return typeof lastKey === "number"
    ? `a list of ${counted(lastKey + 1, "item")}`
    : `the keys ${[...keys].join(", ")}`;
}

function failureOf(selector: Selector, path: string, cap: number): PathError {
  const { next, lastKey } = selector;
  if (next !== undefined) {
    const advice = `Ask for a key of it, or a slice such as ${next}[0:100]`;
    return new PathError(
      `${next} is larger than ${cap} bytes. ${advice}: the nearest has ${describeMembers(selector)}`,
    );
  }
  if (lastKey === undefined) return new PathError("the output holds no JSON document");
  return new PathError(`nothing is at ${path}: the nearest place has ${describeMembers(selector)}`);
}

/**
 * The part of the output's JSON that `path` selects, in at most `cap` bytes. Of several documents each gives its part,
 * and JSON Lines also count as one list. Throws a `PathError`.
 */
export function selectPath(
  chunks: Iterable<Uint8Array>,
  path: string,
  cap = Number.POSITIVE_INFINITY,
): Selection {
  const selector = new Selector(parsePath(path), cap - "[\n]".length);
  const decoder = new OutputDecoder();
  const scanner = new DocumentScanner({
    text: () => {},
    wantsShortLines: () => true,
    start: (format) => {
      selector.startDocument();
      return format === "json" ? selector : IGNORING_SINK;
    },
    segment: () => true,
    end: () => {},
  });
  for (const chunk of chunks) {
    scanner.write(decoder.write(chunk));
    if (selector.next !== undefined) break;
  }
  scanner.write(decoder.end());
  scanner.end();

  const { values, isList, next } = selector;
  if (values[0] === undefined) throw failureOf(selector, path, cap);
  return { json: isList || values.length > 1 ? `[\n${values.join(",\n")}\n]` : values[0], next };
}
