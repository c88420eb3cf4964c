import { posix } from "node:path";
import { isRoutine } from "./effects.js";
import type { FileEvent } from "./file-events.js";
import type { ToolUse } from "./tool-uses.js";

interface FileAccess {
  readonly use: ToolUse;
  readonly event: FileEvent;
}

/** Everything that happened to one file, oldest first. */
export interface FileHistory {
  readonly path: string;
  readonly accesses: readonly FileAccess[];
  readonly last: FileAccess;
  readonly lastChange: FileAccess | undefined;
}

/** The files that were read or changed, the most recently accessed first. */
export function fileHistories(uses: readonly ToolUse[]): FileHistory[] {
  const byPath = new Map<string, FileAccess[]>();
  // A command that fails after it wrote a file has still written it.
  for (const use of uses.filter(({ result, failed, isFileOnly }) => result && !(failed && isFileOnly))) {
    for (const event of use.files) {
      const accesses = byPath.get(event.path) ?? [];
      accesses.push({ use, event });
      byPath.set(event.path, accesses);
    }
  }
  const histories = [...byPath].map(([path, accesses]) => ({
    path,
    accesses,
    last: accesses.at(-1) as FileAccess,
    lastChange: accesses.findLast(({ event }) => event.kind !== "read"),
  }));
  return histories.sort((a, b) => b.last.use.order - a.last.use.order);
}

function replacesAll(event: FileEvent): boolean {
  return event.kind === "read" ? event.isWhole : event.kind !== "edit";
}

/** The accesses since the whole file was last read or written. Earlier ones are out of date. */
export function currentAccesses({ accesses }: FileHistory): readonly FileAccess[] {
  return accesses.slice(
    Math.max(
      0,
      accesses.findLastIndex(({ event }) => replacesAll(event)),
    ),
  );
}

/** Whether a call that pith cannot replay may have changed the file since it was last seen whole. */
export function mayBeStale(file: FileHistory, uses: readonly ToolUse[]): boolean {
  const since = uses.slice((currentAccesses(file)[0]?.use.order ?? -1) + 1);
  return since.some(({ command, call, kind, isFileOnly, failed }) => {
    if (isFileOnly) return false;
    // A command can change a file without naming it, as `git stash` or a formatter does.
    if (command !== undefined) return !isRoutine(command);
    return kind === "edit" && !failed && call.text.includes(posix.basename(file.path));
  });
}
