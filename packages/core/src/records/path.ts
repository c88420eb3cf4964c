// Paths into a JSON document, in jq's syntax.
import type { Key, Path } from "./value.js";

const NAME = String.raw`\.(?<name>[A-Za-z_][\w-]*)`;
const QUOTED = String.raw`\.?\[?\s*(?<quoted>"(?:[^"\\]|\\.)*")\s*\]?`;
const INDEX = String.raw`\.?\[\s*(?:(?<index>\d+)|(?<from>\d*)\s*:\s*(?<to>\d*))?\s*\]`;

/** A path that cannot be read or served. Its message is for the user. */
export class PathError extends Error {}

/** Items from `from` up to, but not including, `to`. */
export interface Slice {
  readonly from: number;
  readonly to: number;
}

export type Step = Key | Slice;

export function formatKey(key: Key): string {
  if (typeof key === "number") return `[${key}]`;
  return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

export function formatPath(path: Path, ending = ""): string {
  const text = path.map(formatKey).join("") + ending;
  return text.startsWith(".") ? text : `.${text}`;
}

function toStep({ name, quoted, index, from, to }: Record<string, string | undefined>): Step {
  if (name !== undefined) return name;
  if (quoted !== undefined) return JSON.parse(quoted);
  return index ? Number(index) : { from: Number(from || 0), to: Number(to || Number.POSITIVE_INFINITY) };
}

export function parsePath(text: string): Step[] {
  const path = text.trim().replace(/^(?=[A-Za-z_])/, ".");
  const matches = [...path.matchAll(new RegExp(`${NAME}|${QUOTED}|${INDEX}`, "gy"))];
  if (path !== "." && (path === "" || matches.map(([step]) => step).join("") !== path)) {
    throw new PathError(
      `${text} is not a path. Write one like .items[3].name, .items[10:20] or .items[].name`,
    );
  }
  return matches.map(({ groups = {} }) => toStep(groups));
}
