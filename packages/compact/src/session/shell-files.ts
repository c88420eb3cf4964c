import { parsePlainCommand, splitHereDocument } from "@pith/core/internal";
import { type FileEvent, patchEvents } from "./file-events.js";
import { fileReads, type ReadRequest } from "./file-reads.js";
import { isShortened } from "./marks.js";

/** What a shell line showed of files or did to them. Agents without file tools work this way. */
export interface ShellFileEffects {
  readonly files: FileEvent[];
  /** The rest of the line, if it did more than read or write files. */
  readonly otherCommand?: string | undefined;
}

type Words = readonly string[];
type Pipeline = readonly Words[];

/** A stretch of a file that a command prints. */
interface FileRange extends Omit<ReadRequest, "isRanged"> {
  /** The most lines that it has. Unknown when it runs to the end. */
  readonly length: number | undefined;
}

const PRINTS_FILES = /^(?:cat|nl|sed|head|tail) /;
const PROGRAM_ERROR = /^(?:cat|nl|sed|head|tail): /m;

export function shellFileEffects(command: string, output: string): ShellFileEffects {
  if (/^apply_patch\b/.test(command)) return { files: patchEvents(command) };
  const written = heredocWrites(command);
  if (written.files.length > 0) return written;
  if (!PRINTS_FILES.test(command) || PROGRAM_ERROR.test(output)) return { files: [] };

  const ranges = (parsePlainCommand(command) ?? []).map(rangesOf);
  return { files: ranges.every((found) => found.length > 0) ? rangeReads(ranges.flat(), output) : [] };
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
  const file = { path, mayNumber: /^(?:cat -n|nl -ba)$/.test(program) };
  if (program !== "cat" && !file.mayNumber) return second ? [] : slicesOf(program, file);
  return second ? slicesOf(second.join(" "), file) : [{ ...file, start: 1, length: undefined }];
}

function slicesOf(filter: string, file: Pick<FileRange, "path" | "mayNumber">): FileRange[] {
  const [, end, count = "10"] = /^(head|tail)(?: -n ?| -|$)(\d+)?$/.exec(filter) ?? [];
  if (end) return [{ ...file, start: end === "head" ? 1 : undefined, length: Number(count) }];
  if (!/^sed -n (?:\d+,(?:\d+|\$)p(?:; ?|$))+$/.test(filter)) return [];
  return [...filter.matchAll(/(\d+),(\d+)?/g)].map(([, from, to]) => ({
    ...file,
    start: Number(from),
    length: to === undefined ? undefined : Number(to) - Number(from) + 1,
  }));
}

/** Several ranges share one output. It is divided only when each came out at its full length. */
function rangeReads(ranges: readonly FileRange[], output: string): FileEvent[] {
  const [only, another] = ranges;
  if (only && !another)
    return fileReads({ ...only, isRanged: only.start !== 1 || only.length !== undefined }, output);

  const lines = output.replace(/\n$/, "").split("\n");
  const total = ranges.reduce((sum, { length }) => sum + (length ?? Number.NaN), 0);
  if (lines.length !== total || isShortened(output)) return [];
  return ranges.flatMap((range) => {
    const linesBefore = total - lines.length;
    const reads = fileReads({ ...range, isRanged: true }, `${lines.splice(0, range.length).join("\n")}\n`);
    return reads.map((read) => ({ ...read, index: linesBefore + read.index }));
  });
}
