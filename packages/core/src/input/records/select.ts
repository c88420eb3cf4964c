// Takes part of a JSON document by its path, as the document streams by.

import { byteLength, counted } from "../../text/size.js";
import { OutputDecoder } from "../decode.js";
import { formatPath, PathError, parsePath, type Range, type Step } from "./path.js";
import { DocumentScanner } from "./scanner.js";
import { type Key, type Literal, toJson, type ValueSink } from "./value.js";

const LISTED_KEYS = 40;
/** The end of a row of JSON Lines whose start is missing. */
const TORN_ROW = /^[^{\n]*":[^{\n]*\}\r?$/m;
const IGNORING_SINK: ValueSink = { open: () => {}, add: () => {}, close: () => {} };

export interface Selection {
  /** Valid JSON. Where the path selects several values, a list of them. */
  readonly json: string;
  /** Where there was no room for all of them: the path of the first that is missing. */
  readonly next: string | undefined;
}

function isRange(step: Step | undefined): step is Range {
  return typeof step === "object";
}

function isSlice(step: Step | undefined): step is Range {
  return isRange(step) && step.isSlice;
}

/** Whether the step is one that jq can take into a list, or into an object. */
function suits(step: Step, isList: boolean): boolean {
  if (!isRange(step)) return isList === (typeof step === "number");
  return isList || (!step.isSlice && step.from === 0 && step.to === Number.POSITIVE_INFINITY);
}

function matches(step: Step | undefined, key: Key): boolean {
  if (!isRange(step)) return step === key;
  return typeof key === "string" || (key >= step.from && key < step.to);
}

/** Gathers the values that the steps select, until there is no more room. */
class Selector implements ValueSink {
  readonly values: string[] = [];
  /** A slice of a list was taken, so even one value is an item of a list. */
  isList = false;
  next: string | undefined;
  /** Why the path must be refused: jq would fail on it, or give a different answer. */
  refusal: string | undefined;
  /** A real value was found, as opposed to the nulls that stand for missing ones. */
  hasFound = false;
  /** The members of the deepest container on the path: their first keys, and the last. */
  readonly keys = new Set<Key>();
  lastKey: Key | undefined;
  readonly #steps: readonly Step[];
  #room: number;
  #path: Key[] = [];
  #closers: string[] = [];
  /** How many keys of the path match their steps. */
  #matched = 0;
  /** For each depth, whether the container on the path there has had the member that its step names. */
  readonly #hasMember: boolean[] = [];
  #deepest = 0;
  #objectCount = 0;
  /** The JSON so far of the value being selected. */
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
    const step = this.#nextStep;
    if (step !== undefined) this.#hasMember[this.#path.length] = false;
    if (step !== undefined && !suits(step, isList))
      this.#refuse(`is ${isList ? "a list" : "an object"}, so the rest of the path does not apply`);
    if (isSlice(step) && this.isList)
      this.#refuse("is one of several lists. Ask for a slice of one, or put [] after the slice");
    this.#append(key, isList ? "[" : "{");
    this.#closers.push(isList ? "]" : "}");
    this.#isFirstMember = true;
  }

  add(key: Key, value: string | Literal): void {
    this.#enter(key);
    const step = this.#nextStep;
    if (step === undefined) {
      if (this.#isSelected) this.#append(key, toJson(value));
    } else if (typeof value === "string" && isSlice(step)) {
      this.hasFound = true;
      this.#take(toJson([...value].slice(step.from, step.to).join("")));
    } else if (toJson(value) === "null") {
      this.#takeMissing();
    } else {
      this.#refuse("is no list or object, so the rest of the path does not apply");
    }
    this.#leave();
  }

  close(): void {
    const closer = this.#closers.pop() as string;
    if (this.#isSelected) this.#text += closer;
    const step = this.#nextStep;
    if (step !== undefined && !isRange(step) && !this.#hasMember[this.#path.length]) this.#takeMissing();
    this.#leave();
  }

  /** The next step to take from the current value. `undefined` if the value is off the path, or at its end. */
  get #nextStep(): Step | undefined {
    return this.#matched === this.#path.length ? this.#steps[this.#matched] : undefined;
  }

  #refuse(reason: string): void {
    this.refusal ??= `${formatPath(this.#path)} ${reason}`;
  }

  /**
   * As in jq, a missing value is null, and `[]` on null is an error. A document that lacks the path's first list is
   * skipped instead, as it is probably an unrelated one.
   */
  #takeMissing(): void {
    const ranges = this.#steps.slice(this.#path.length).filter(isRange);
    if (ranges.length > 0 && !this.#steps.slice(0, this.#path.length).some(isRange)) return;
    if (ranges.every(isSlice)) this.#take("null");
    else this.#refuse("lacks the list that the path goes through");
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
    if (isRange(this.#steps[depth])) this.isList = true;
    else if (this.#hasMember[depth]) this.#refuse("is there twice");
    this.#hasMember[depth] = true;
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
    if (this.#isAt(this.#steps.length)) {
      this.hasFound = true;
      this.#take(this.#text);
    }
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
  const { next, lastKey, hasFound } = selector;
  if (hasFound && next !== undefined) {
    const advice = `Ask for a key of it, or a slice such as ${next}[0:100]`;
    return new PathError(
      `${next} is larger than ${cap} bytes. ${advice}: the nearest has ${describeMembers(selector)}`,
    );
  }
  if (lastKey === undefined) return new PathError("the output holds no JSON document");
  return new PathError(`nothing is at ${path}: the nearest place has ${describeMembers(selector)}`);
}

/**
 * The part of the output's JSON that `path` selects, in at most `cap` bytes. With several documents, the path applies
 * to each. JSON Lines can also be indexed as one list. Throws a `PathError`.
 */
export function selectPath(
  chunks: Iterable<Uint8Array>,
  path: string,
  cap = Number.POSITIVE_INFINITY,
): Selection {
  const selector = new Selector(parsePath(path), cap - "[\n]".length);
  const decoder = new OutputDecoder();
  let isJson = false;
  let isBroken = false;
  const scanner = new DocumentScanner({
    text: (text) => {
      isBroken ||= isJson && TORN_ROW.test(text);
    },
    wantsShortLines: () => true,
    start: (format) => {
      selector.startDocument();
      isJson = format === "json";
      return isJson ? selector : IGNORING_SINK;
    },
    segment: () => true,
    end: (isWhole) => {
      isBroken ||= isJson && !isWhole;
    },
  });
  for (const chunk of chunks) {
    scanner.write(decoder.write(chunk));
    if (selector.next !== undefined) break;
  }
  if (selector.next === undefined) {
    scanner.write(decoder.end());
    scanner.end();
  }

  const { values, isList, next, refusal, hasFound } = selector;
  if (isBroken)
    throw new PathError(
      "the JSON is cut off or malformed, so no path can be trusted. Ask for lines or words",
    );
  if (hasFound && refusal !== undefined) throw new PathError(refusal);
  if (!hasFound || values[0] === undefined) throw failureOf(selector, path, cap);
  return { json: isList || values.length > 1 ? `[\n${values.join(",\n")}\n]` : values[0], next };
}
