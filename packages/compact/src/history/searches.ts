import { type FileEvent, readEvents } from "./file-events.js";

const CONTEXT_FLAG = /^-[a-zA-Z]*[ABC]\d*$/;
/** Flags that leave the printed lines as they are in the file. */
const VERBATIM_FLAG = /^-[EFHIPRSeginrstw]*(?:[ABC]\d*)?$|^--(?:include|exclude|glob|type|hidden)\b/;
const LOOKS_LIKE_FILE = /^[^\s:]*\.\w+$/;

/** The stretches of files that `grep` or `rg` printed around its matches. A match alone is only a loose line. */
export function searchReads([program = "", ...words]: readonly string[], output: string): FileEvent[] {
  const flags = words.filter((word) => word.startsWith("-"));
  const showsContext = flags.some((flag) => CONTEXT_FLAG.test(flag));
  if (!/^(?:e?grep|rg)$/.test(program) || !showsContext) return [];
  if (!flags.every((flag) => VERBATIM_FLAG.test(flag))) return [];

  const isNumbered = flags.some((flag) => /^-\w*n/.test(flag));
  return output.split(/^--\r?\n/m).flatMap((group) => {
    const lines = group.replace(/\r?\n$/, "").split(/\r?\n/);
    const printedPath = pathBefore(lines);
    const path = printedPath ?? words.at(-1) ?? "";
    if (lines.length < 2 || !LOOKS_LIKE_FILE.test(path)) return [];
    const bare = printedPath ? lines.map((line) => line.slice(path.length + 1)) : lines;
    const normalized = isNumbered ? bare.map((line) => line.replace(/^(\d+)[:-]/, "$1\t")) : bare;
    return readEvents(path, normalized.join("\n"), true, undefined);
  });
}

/** With several files to search, each line starts with its file's path: then `:` on a match, `-` around it. */
function pathBefore(lines: readonly string[]): string | undefined {
  const paths = lines.map((line) => line.slice(0, Math.max(0, line.indexOf(":"))));
  return paths.find(
    (path) =>
      LOOKS_LIKE_FILE.test(path) &&
      lines.every((line) => line.startsWith(`${path}:`) || line.startsWith(`${path}-`)),
  );
}
