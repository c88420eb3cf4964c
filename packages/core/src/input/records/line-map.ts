import type { Span } from "../../problem.js";
import { detach } from "../../text/size.js";
import { formatPath } from "./path.js";
import type { Path } from "./value.js";

/** Past this, neighbouring entries are merged, and ranges get wider than they need be. */
const MAX_ENTRIES = 20_000;
/** The start of a run is always shown, so its entries stay exact. */
const EXACT_ENTRIES = 2000;

/** Where in the output a line came from. */
export interface Origin {
  /** The output's lines. With a `path`, this spans the whole document, and all its origins share the same object. */
  readonly span: Span;
  readonly path?: Path | undefined;
}

interface Entry {
  readonly line: number;
  count: number;
  readonly first: Origin;
  readonly last: Origin;
  /** The lines come from consecutive lines of the output, or consecutive items of a list. */
  readonly isRun: boolean;
}

function shift({ span, path }: Origin, by: number): Origin {
  if (!path) return { span: { from: span.from + by, to: span.to + by } };
  const index = path.at(-1);
  return { span, path: typeof index === "number" ? [...path.slice(0, -1), index + by] : path };
}

function originAt(entry: Entry, line: number, side: "first" | "last"): Origin {
  return entry.isRun ? shift(entry.first, line - entry.line) : entry[side];
}

function commonLength(one: Path, other: Path): number {
  const index = one.findIndex((key, depth) => key !== other[depth]);
  return index === -1 ? one.length : index;
}

function continues(entry: Entry, { span, path }: Origin): boolean {
  const next = shift(entry.first, entry.count);
  if (!entry.isRun || next.span.from !== span.from || next.path?.length !== path?.length) return false;
  return !path || (typeof path.at(-1) === "number" && commonLength(path, next.path ?? []) === path.length);
}

/** The smallest part of a document that holds both. */
function pathAround(first: Path, last: Path): string {
  const depth = commonLength(first, last);
  const [from, to] = [first[depth], last[depth]];
  const isSlice = typeof from === "number" && typeof to === "number";
  return formatPath(first.slice(0, depth), isSlice ? `[${from}:${to + 1}]` : "");
}

/** Maps the lines that the reader saw, some of them written from records, back to their place in the output. */
export class LineMap {
  #entries: Entry[] = [];
  lineCount = 0;

  /** Adds `count` lines. With `isRun` they come from consecutive lines or items, and otherwise all from `origin`. */
  add(origin: Origin, count: number, isRun = count === 1): void {
    if (count === 0) return;
    const latest = this.#entries.at(-1);
    if (latest && isRun && continues(latest, origin)) {
      latest.count += count;
    } else {
      const first = {
        ...origin,
        path: origin.path?.map((key) => (typeof key === "string" ? detach(key) : key)),
      };
      this.#entries.push({ line: this.lineCount + 1, count, first, last: first, isRun });
    }
    this.lineCount += count;
    if (this.#entries.length > MAX_ENTRIES) this.#halve();
  }

  /** The same stretch in the output: its lines and, inside one JSON document, its path. */
  resolve({ from, to }: Span): Span {
    const first = this.#originOf(from, "first");
    const last = this.#originOf(to, "last");
    const span = {
      from: Math.min(first.span.from, last.span.from),
      to: Math.max(first.span.to, last.span.to),
    };
    return first.path && last.path && first.span === last.span
      ? { ...span, path: pathAround(first.path, last.path) }
      : span;
  }

  #originOf(line: number, side: "first" | "last"): Origin {
    let [low, high] = [0, this.#entries.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#entries[middle] as Entry).line <= line) low = middle;
      else high = middle;
    }
    const entry = this.#entries[low];
    return entry ? originAt(entry, line, side) : { span: { from: line, to: line } };
  }

  #halve(): void {
    const merged = this.#entries.slice(0, EXACT_ENTRIES);
    for (let index = EXACT_ENTRIES; index < this.#entries.length; index += 2) {
      const one = this.#entries[index] as Entry;
      const other = this.#entries[index + 1] ?? one;
      const end = other.line + other.count;
      merged.push({ ...one, count: end - one.line, last: originAt(other, end - 1, "last"), isRun: false });
    }
    this.#entries = merged;
  }
}
