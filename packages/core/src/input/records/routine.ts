// A list of many thousands of records gets a display of a hundred. Each record is looked at here, as typed data, and
// only those that could be shown go on to be written as lines.
import { builtInMatcher } from "../../match/matcher.js";
import { candidatesFor } from "../../match/sieve.js";
import type { Rule } from "../../pack.js";
import { saysTrouble } from "../../read/words.js";

/** A value is new for this many records. */
const NEW_RECORDS = 32;
/** A column with more values than this holds names or measurements, and no state. */
const MAX_STATES = 40;
/** Past this, keys are data, as in a map by id. */
const MAX_KEYS = 200;

/** The values at one path in a list's records. */
class Column {
  readonly #members = new Map<string, Column>();
  /** Absent once there are too many. */
  #values: Map<unknown, number> | undefined = new Map();
  /** Of each type, size of number, and count of keys. */
  readonly #forms = new Map<string | number, number>();

  /** Returns whether the value, and each value inside it, is like many before. */
  count(value: unknown): boolean {
    if (typeof value !== "object" || value === null) return this.#countPlain(value);
    const isList = Array.isArray(value);
    const keys = Object.keys(value);
    let isCommon = isCommonIn(this.#forms, isList ? `list of ${Math.min(1, keys.length)}` : -1 - keys.length);
    for (const key of keys) {
      const member = this.#memberAt(isList ? "[]" : key);
      isCommon = member.count((value as Record<string, unknown>)[key]) && isCommon;
    }
    return isCommon;
  }

  #countPlain(value: unknown): boolean {
    const form = typeof value === "number" ? sizeOf(value) : typeof value;
    const isCommonForm = isCommonIn(this.#forms, form);
    if (this.#values && this.#values.size > MAX_STATES) this.#values = undefined;
    return (!this.#values || isCommonIn(this.#values, value)) && isCommonForm;
  }

  #memberAt(key: string): Column {
    const name = this.#members.size < MAX_KEYS || this.#members.has(key) ? key : "*";
    let member = this.#members.get(name);
    if (!member) {
      member = new Column();
      this.#members.set(name, member);
    }
    return member;
  }
}

/** About its count of digits. */
function sizeOf(number: number): number | "negative" {
  return number < 0 ? "negative" : Math.ceil(Math.log10(number + 1));
}

function isCommonIn<Key>(counts: Map<Key, number>, key: Key): boolean {
  const count = counts.get(key) ?? 0;
  if (count < NEW_RECORDS) counts.set(key, count + 1);
  return count >= NEW_RECORDS;
}

/** Tells the records that are like many before them, and say nothing of trouble. */
export class RoutineRecords {
  readonly #rules: readonly Rule[];
  #columns = new Column();

  /** A record that one of `rules` takes for a problem is never routine. */
  constructor(rules: readonly Rule[]) {
    this.#rules = rules.filter(({ kind }) => kind === "problem");
  }

  startList(): void {
    this.#columns = new Column();
  }

  /** Throws if `json` is malformed. */
  has(json: string): boolean {
    if (!this.#columns.count(JSON.parse(json)) || saysTrouble(json)) return false;
    return !candidatesFor(this.#rules, json).some(({ alternative }) => builtInMatcher.run(alternative, json));
  }
}
