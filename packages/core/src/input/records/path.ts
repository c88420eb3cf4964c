// Paths into a JSON document, in jq's syntax.
import type { Key, Path } from "./value.js";

const NAME = String.raw`\.(?<name>[A-Za-z_][\w-]*)`;
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const QUOTED = String.raw`\.(?<bare>${STRING})|\.?\[\s*(?<quoted>${STRING})\s*\]`;
const INDEX = String.raw`\.?\[\s*(?:(?<index>\d+)|(?<from>\d*)\s*:\s*(?<to>\d*))?\s*\]`;

/** A path that cannot be read or served. Its message is for the user. */
export class PathError extends Error {}

/** Items from `from` up to, but not including, `to`. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** `[]` gives each item by itself. A slice gives one list, so only the last step can be one. */
  readonly isSlice: boolean;
}

export type Step = Key | Range;

export function formatKey(key: Key): string {
  if (typeof key === "number") return `[${key}]`;
  return /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

export function formatPath(path: Path, ending = ""): string {
  const text = path.map(formatKey).join("") + ending;
  return text.startsWith(".") ? text : `.${text}`;
}

function parseKey(json: string): string {
  try {
    return JSON.parse(json);
  } catch {
    throw new PathError(`${json} is not a JSON string`);
  }
}

function toStep({ name, bare, quoted = bare, index, from, to }: Record<string, string | undefined>): Step {
  if (name !== undefined) return name;
  if (quoted !== undefined) return parseKey(quoted);
  if (index !== undefined) return Number(index);
  return { from: Number(from || 0), to: Number(to || Number.POSITIVE_INFINITY), isSlice: from !== undefined };
}

/** Merges a slice with the next step: `[2:5][1]` is `[3]`. Unlike in jq, a key after a slice applies to each item. */
function afterSlice({ from, to }: Range, step: Step): Step[] {
  if (typeof step === "string") return [{ from, to, isSlice: false }, step];
  if (typeof step === "object")
    return [{ ...step, from: from + step.from, to: Math.min(to, from + step.to) }];
  if (from + step >= to) throw new PathError(`the slice has no item ${step}`);
  return [from + step];
}

export function parsePath(text: string): Step[] {
  const path = text.trim().replace(/^(?=[A-Za-z_])/, ".");
  const matches = [...path.matchAll(new RegExp(`${NAME}|${QUOTED}|${INDEX}`, "gy"))];
  if (path !== "." && (path === "" || matches.map(([step]) => step).join("") !== path)) {
    throw new PathError(
      `${text} is not a path. Write one like .items[3].name, .items[10:20] or .items[].name`,
    );
  }
  const steps: Step[] = [];
  for (const { groups = {} } of matches) {
    const before = steps.at(-1);
    if (typeof before === "object" && before.isSlice)
      steps.splice(-1, 1, ...afterSlice(before, toStep(groups)));
    else steps.push(toStep(groups));
  }
  return steps;
}
