import { posix } from "node:path";
import { redirectTargets } from "@pith/core";
import type { FileEvent } from "./file-events.js";
import type { Step } from "./steps.js";

interface FileAccess {
  readonly step: Step;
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
export function fileHistories(steps: readonly Step[]): FileHistory[] {
  const byPath = new Map<string, FileAccess[]>();
  // A command that fails after it wrote a file has still written it.
  for (const step of steps.filter(({ result, failed, isFileOnly }) => result && !(failed && isFileOnly))) {
    for (const event of step.files) {
      const accesses = byPath.get(event.path) ?? [];
      accesses.push({ step, event });
      byPath.set(event.path, accesses);
    }
  }
  const histories = [...byPath].map(([path, accesses]) => ({
    path,
    accesses,
    last: accesses.at(-1) as FileAccess,
    lastChange: accesses.findLast(({ event }) => event.kind !== "read"),
  }));
  return histories.sort((a, b) => b.last.step.order - a.last.step.order);
}

function replacesAll(event: FileEvent): boolean {
  return event.kind === "read" ? event.whole : event.kind !== "edit";
}

/** The accesses since the whole file was last seen. Earlier ones are superseded. */
export function currentAccesses({ accesses }: FileHistory): readonly FileAccess[] {
  return accesses.slice(
    Math.max(
      0,
      accesses.findLastIndex(({ event }) => replacesAll(event)),
    ),
  );
}

const REWRITES =
  /\b(?:sed|perl) -\w*i|\bgit (?:checkout|restore|apply|mv|rm)\b|\b(?:mv|rm|cp|tee|patch) |--write|--fix|\.write/;

const EDITING_TOOL = /edit|patch|replace|insert/i;

/** Whether a call that pith cannot replay may have changed the file since it was last seen whole. */
export function mayBeStale(file: FileHistory, steps: readonly Step[]): boolean {
  const name = posix.basename(file.path);
  const since = steps.slice(currentAccesses(file)[0]?.step.order ?? 0);
  return since.some(({ command, call, isFileOnly, failed }) => {
    if (isFileOnly || !(command ?? call.text).includes(name)) return false;
    if (command === undefined) return !failed && EDITING_TOOL.test(call.name);
    return REWRITES.test(command) || redirectTargets(command).some((target) => target.includes(name));
  });
}
