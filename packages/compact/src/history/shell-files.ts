import { parsePlainCommand, splitHereDocument } from "@pith/core";
import { type FileEvent, patchEvents, readEvents } from "./file-events.js";
import { searchReads } from "./searches.js";
import { condensedRunId } from "./shell.js";

/** What a shell line showed of files or did to them. Agents without file tools work this way. */
export interface ShellFileEffects {
  readonly files: FileEvent[];
  /** What else it did, if that was more than reading or writing them. */
  readonly otherCommand?: string | undefined;
}

type Words = readonly string[];
type Pipeline = readonly Words[];

/** A stretch of a file that a command prints. */
interface FileRange {
  readonly path: string;
  /** Unknown for the end of a file. */
  readonly start: number | undefined;
  /** The most lines that it has. Unknown when it runs to the end. */
  readonly length: number | undefined;
}

const PRINTS_FILES = /^(?:cat|nl|sed|head|tail|e?grep|rg) /;
const PROGRAM_ERROR = /^(?:cat|nl|sed|head|tail|e?grep|rg): /m;

export function shellFileEffects(command: string, output: string): ShellFileEffects {
  if (/^apply_patch\b/.test(command)) return { files: patchEvents(command) };
  const written = heredocWrites(command);
  if (written.files.length > 0) return written;
  // A display that pith has condensed has gaps, so it is not the file's own lines.
  if (!PRINTS_FILES.test(command) || PROGRAM_ERROR.test(output) || condensedRunId(output))
    return { files: [] };

  const pipelines = parsePlainCommand(command) ?? [];
  const ranges = pipelines.map(rangesOf);
  if (ranges.length > 0 && ranges.every((found) => found.length > 0))
    return { files: rangeReads(ranges.flat(), output) };
  const [[search = [], ...filters] = [], another] = pipelines;
  const isIntact = !another && filters.every(([program]) => program === "head");
  return { files: isIntact ? searchReads(search, output) : [], otherCommand: command };
}

function heredocWrites(command: string): ShellFileEffects {
  const files: FileEvent[] = [];
  let rest = command;
  for (let next = splitHereDocument(rest); next?.program === "cat"; next = splitHereDocument(rest)) {
    files.push({ kind: "write", path: next.path, text: next.text });
    rest = next.rest;
  }
  return { files, otherCommand: rest || undefined };
}

/** Knows `cat FILE`, `nl -ba FILE`, and `sed -n`, `head` or `tail` on a file or after either. */
function rangesOf([first = [], second, third]: Pipeline): FileRange[] {
  const path = first.at(-1) ?? "";
  if (third || first.length < 2 || /^-|^\d+$|\$/.test(path)) return [];
  const program = first.slice(0, -1).join(" ");
  if (!/^(?:cat|cat -n|nl -ba)$/.test(program)) return second ? [] : slicesOf(program, path);
  return second ? slicesOf(second.join(" "), path) : [{ path, start: 1, length: undefined }];
}

function slicesOf(filter: string, path: string): FileRange[] {
  const [, end, count = "10"] = /^(head|tail)(?: -n ?| -|$)(\d+)?$/.exec(filter) ?? [];
  if (end) return [{ path, start: end === "head" ? 1 : undefined, length: Number(count) }];
  if (!/^sed -n (?:\d+,(?:\d+|\$)p(?:; ?|$))+$/.test(filter)) return [];
  return [...filter.matchAll(/(\d+),(\d+)?/g)].map(([, from, to]) => ({
    path,
    start: Number(from),
    length: to === undefined ? undefined : Number(to) - Number(from) + 1,
  }));
}

/** Several views share one output. It is divided only when each came out at its full length. */
function rangeReads(ranges: readonly FileRange[], output: string): FileEvent[] {
  const [only, another] = ranges;
  if (only && !another)
    return readEvents(only.path, output, only.start !== 1 || only.length !== undefined, only.start);

  const lines = output.replace(/\n$/, "").split("\n");
  const expected = ranges.reduce((sum, { length }) => sum + (length ?? Number.NaN), 0);
  if (lines.length !== expected) return [];
  return ranges.flatMap(({ path, start, length }) =>
    readEvents(path, lines.splice(0, length).join("\n"), true, start),
  );
}
