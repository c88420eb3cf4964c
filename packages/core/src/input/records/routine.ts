// A display shows only about a hundred records of a long list. This cheaply spots the records that are not worth
// showing, so that they need not be turned into lines.
import { builtInMatcher } from "../../match/matcher.js";
import { candidatesFor } from "../../match/sieve.js";
import type { Rule } from "../../pack.js";
import { says } from "../../read/words.js";

/** A value counts as new the first this many times that it is seen. */
const NEW_RECORDS = 32;
/** A column with more distinct values than this holds names or measurements, not a status. Its values are ignored. */
const MAX_STATES = 40;
/** Past this many distinct keys, the object is probably a map by id, and further keys share one column. */
const MAX_KEYS = 200;

/** The values at one path in a list's records. */
class Column {
  readonly #members = new Map<string, Column>();
  /** How often each value was seen. Absent once there are more than `MAX_STATES` distinct values. */
  #values: Map<unknown, number> | undefined = new Map();
  /** How often each form was seen: a type, a number's count of digits, or an object's count of keys. */
  readonly #forms = new Map<string | number, number>();

  /** Counts the value. Returns whether it, and every value inside it, has been seen often before. */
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
    const form = typeof value === "number" ? magnitudeOf(value) : typeof value;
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
function magnitudeOf(number: number): number | "negative" {
  return number < 0 ? "negative" : Math.ceil(Math.log10(number + 1));
}

function isCommonIn<Key>(counts: Map<Key, number>, key: Key): boolean {
  const count = counts.get(key) ?? 0;
  if (count < NEW_RECORDS) counts.set(key, count + 1);
  return count >= NEW_RECORDS;
}

/** Recognises routine records: those that resemble many earlier ones and mention no trouble. */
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

  /** Counts the record, and returns whether it is routine. Throws if `json` is malformed. */
  has(json: string): boolean {
    const record: unknown = JSON.parse(json);
    if (!this.#columns.count(record)) return false;
    // Some programs write every character beyond ASCII as an escape.
    const text = json.includes("\\u") ? JSON.stringify(record) : json;
    if (says("trouble", text)) return false;
    return !candidatesFor(this.#rules, text).some(({ alternative }) => builtInMatcher.run(alternative, text));
  }
}
