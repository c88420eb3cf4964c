import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command, RunEnd } from "@pith/core";
import { maskCommand } from "./command.js";
import { fingerprint } from "./folders.js";
import { findEntryIn, hasExpired, type StoredRun, tryReadRun } from "./runs.js";
import { inWritableFolder, PRIVATE_FILE, projectFolder, readableRoots, type Store } from "./store.js";

/** One small file for each command and folder holds the id of its last complete run. */
export const POINTER_ENDING = ".last";

interface Invocation {
  readonly command: Command;
  readonly cwd: string;
}

function pointerName({ command, cwd }: Invocation): string {
  return fingerprint(JSON.stringify([maskCommand(command), cwd])) + POINTER_ENDING;
}

export function followPointer(store: Store, key: string, path: string): StoredRun | undefined {
  try {
    const entry = findEntryIn(store, key, readFileSync(path, "latin1"));
    return entry && tryReadRun(entry);
  } catch {
    return undefined;
  }
}

/** The last run of this command in this folder that left a snapshot, if it is still stored. */
export function previousRun(store: Store, invocation: Invocation): RunEnd["previous"] {
  const { key } = store.project;
  const [latest] = readableRoots(store)
    .map((root) => join(root, projectFolder(key), pointerName(invocation)))
    .flatMap((path) => followPointer(store, key, path) ?? [])
    .filter((run) => !hasExpired(store, run))
    .sort((a, b) => b.startedAt - a.startedAt);
  return latest?.snapshot && { runId: latest.id, snapshot: latest.snapshot };
}

/** Makes run `id` the one that the next run of this command is compared with. */
export function rememberRun(store: Store, invocation: Invocation, id: string): void {
  inWritableFolder(store, projectFolder(store.project.key), (folder) =>
    writeFileSync(join(folder, pointerName(invocation)), id, { mode: PRIVATE_FILE }),
  );
}
