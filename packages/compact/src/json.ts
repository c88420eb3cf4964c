import { isInteger, parse as parseLossless, stringify as stringifyLossless } from "lossless-json";

export type Json = Readonly<Record<string, unknown>>;

export function isObject(value: unknown): value is Json {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** False for bytes, a URL or a date, which a message in memory may hold. */
export function isPlainObject(value: unknown): value is Json {
  return isObject(value) && Object.prototype.toString.call(value) === "[object Object]";
}

export function asObject(value: unknown): Json {
  return isObject(value) ? value : {};
}

export function asObjects(value: unknown): Json[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

export function asString(value: unknown): string {
  return typeof value === "string" ? value : "";
}

/** The first of these fields that holds a string. */
export function stringField(object: Json, ...names: string[]): string | undefined {
  return names.map((name) => object[name]).find((value) => typeof value === "string");
}

/** Deeper values would overflow the stack of whatever walks them. */
const MAX_DEPTH = 200;
export const TOO_DEEP = `is nested more than ${MAX_DEPTH} levels deep`;

export function isTooDeep(value: unknown, depth = 0): boolean {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  if (depth === MAX_DEPTH) return true;
  for (const name in value) if (isTooDeep((value as Json)[name], depth + 1)) return true;
  return false;
}

const LONG_INTEGER = /[:,[]\s*-?\d{16,}\s*[,}\]]/;

/** Like `JSON.parse`, but an integer that a number would round becomes a `bigint`. */
export function parseJson(text: string): unknown {
  const value: unknown = JSON.parse(text);
  // The exact parser is several times slower, and few texts need it.
  if (!LONG_INTEGER.test(text) || isTooDeep(value)) return value;
  return parseLossless(text, null, {
    parseNumber: (digits) =>
      isInteger(digits) && digits.length > 15 && String(Number(digits)) !== digits
        ? BigInt(digits)
        : Number(digits),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

/** Like `JSON.stringify`, but it writes a `bigint` as its digits. */
export function stringifyJson(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return stringifyLossless(value) as string;
  }
}

export function tryParse(text: string): unknown {
  try {
    return parseJson(text);
  } catch {
    return undefined;
  }
}

/** Every string in a value, with the name of the field that holds it. */
export function stringsIn(value: unknown, name = ""): [name: string, text: string][] {
  if (typeof value === "string") return [[name, value]];
  if (Array.isArray(value)) return value.flatMap((item) => stringsIn(item, name));
  if (!isPlainObject(value)) return [];
  return Object.entries(value).flatMap(([field, item]) => stringsIn(item, field));
}

/** A copy with every string replaced, in the order of `stringsIn`. */
export function mapStrings(value: unknown, replace: (text: string) => string): unknown {
  if (typeof value === "string") return replace(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, replace));
  if (!isPlainObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, mapStrings(item, replace)]));
}
