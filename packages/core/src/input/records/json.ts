import { getManyValues, isMany } from "stream-chain/core";
import { jsonParser, type Token } from "stream-json/core/parser.js";
import type { RoutineRecords } from "./routine.js";
import {
  type Container,
  type Key,
  Literal,
  MAX_DEPTH,
  Omitted,
  type Parser,
  type ValueSink,
} from "./value.js";

/** Longer records are never skipped: a skipped record is counted as one line, and a longer one may take several. */
const LONGEST_RECORD = 1000;
/** At least this many routine records at the end of a list are kept, since a display shows the end. */
const LAST_RECORDS = 200;

const BEFORE_RECORD = /[ \t\r\n]*,[ \t\r\n]*(?=\{)/y;
const UNFINISHED_RECORD = /^\s*(?:,\s*(?:\{|$)|$)/;
const TO_NEXT_BRACE = /[^{}"]*(?:"[^"\\]*(?:\\.[^"\\]*)*"[^{}"]*)*[{}]/y;

/** The position after the object at `start`. `undefined` if it is incomplete or longer than `LONGEST_RECORD`. */
function endOfRecord(text: string, start: number): number | undefined {
  TO_NEXT_BRACE.lastIndex = start + 1;
  let depth = 1;
  while (depth > 0) {
    if (!TO_NEXT_BRACE.test(text) || TO_NEXT_BRACE.lastIndex - start > LONGEST_RECORD) return undefined;
    depth += text[TO_NEXT_BRACE.lastIndex - 1] === "{" ? 1 : -1;
  }
  return TO_NEXT_BRACE.lastIndex;
}

/**
 * Parses JSON with a tokenizer that preserves every digit and the order of keys. The tokenizer is slow, so the routine
 * records of a long list bypass it and are only counted.
 */
export class JsonParser implements Parser {
  readonly #tokenize = jsonParser({ streamValues: false, maxDepth: MAX_DEPTH });
  readonly #sink: ValueSink;
  /** For each open container, the key of its next member. */
  readonly #keys: Key[] = [];
  /** The tokenizer has just closed an object that is an item of a long list. */
  #isAfterRecord = false;
  #list: Container | undefined;
  /** Routine records that are held back, in case they turn out to be the last of the list. */
  #waiting: string[] = [];
  #omitted = 0;
  #rest = "";

  constructor(sink: ValueSink) {
    this.#sink = sink;
  }

  write(chunk: string): boolean {
    const { omits } = this.#sink;
    const text = this.#rest + chunk;
    this.#rest = "";
    if (!omits) this.#feed(text);
    for (let at = 0; omits && at < text.length; ) {
      if (this.#isAfterRecord) {
        at = this.#readRecords(text, at, omits.routine);
        // The next record may be whole once more text has come.
        if (text.length - at < LONGEST_RECORD && UNFINISHED_RECORD.test(text.slice(at))) {
          this.#rest = text.slice(at);
          break;
        }
        this.flush();
      }
      const end = text.indexOf("}", at) + 1 || text.length;
      const list = this.#feed(text.slice(at, end))?.name === "endObject" ? omits.longList() : undefined;
      if (list && list !== this.#list) omits.routine.startList();
      this.#list = list ?? this.#list;
      this.#isAfterRecord = list !== undefined;
      at = end;
    }
    return this.#keys.length === 0;
  }

  flush(): void {
    if (this.#omitted > 0) this.#sink.add(this.#takeKey(this.#omitted), new Omitted(this.#omitted));
    this.#omitted = 0;
    const waiting = this.#waiting;
    this.#waiting = [];
    if (waiting.length > 0) this.#feed(`,${waiting.join(",")}`);
  }

  /** Reads consecutive short records, starting at `from`. Returns the position after the last one. */
  #readRecords(text: string, from: number, routine: RoutineRecords): number {
    for (let at = from; ; ) {
      BEFORE_RECORD.lastIndex = at;
      const start = BEFORE_RECORD.test(text) ? BEFORE_RECORD.lastIndex : undefined;
      const end = start && endOfRecord(text, start);
      if (!end) return at;
      const json = text.slice(start, end);
      const isRoutine = routine.has(json);
      if (!isRoutine) this.#omit(this.#waiting.length);
      else if (this.#waiting.length === 2 * LAST_RECORDS) this.#omit(LAST_RECORDS);
      this.#waiting.push(json);
      if (!isRoutine) this.flush();
      at = end;
    }
  }

  #omit(count: number): void {
    this.#omitted += this.#waiting.splice(0, count).length;
  }

  /** Returns the last token. */
  #feed(text: string): Token | undefined {
    const found = this.#tokenize(text);
    const tokens = isMany(found) ? getManyValues(found) : [];
    for (const token of tokens) this.#read(token);
    return tokens.at(-1);
  }

  #read(token: Token): void {
    switch (token.name) {
      case "startObject":
      case "startArray":
        this.#sink.open(this.#keys.length === 0 ? undefined : this.#takeKey(), token.name === "startArray");
        this.#keys.push(0);
        break;
      case "endObject":
      case "endArray":
        this.#keys.pop();
        this.#sink.close();
        break;
      case "keyValue":
        this.#keys[this.#keys.length - 1] = token.value;
        break;
      case "stringValue":
        this.#sink.add(this.#takeKey(), token.value);
        break;
      default:
        if ("value" in token) this.#sink.add(this.#takeKey(), new Literal(String(token.value)));
    }
  }

  #takeKey(items = 1): Key {
    const key = this.#keys[this.#keys.length - 1] as Key;
    if (typeof key === "number") this.#keys[this.#keys.length - 1] = key + items;
    return key;
  }
}
