import { renameSync } from "node:fs";
import { join } from "node:path";
import { isValidId, newRunId } from "./ids.js";
import { readOutput } from "./output.js";
import { findEntryIn, findRun, readRun } from "./runs.js";
import { inWritableFolder, projectFolder, type Store, StoreError } from "./store.js";
import { RunWriter } from "./writer.js";

/**
 * Keeps `text` under `id` until it is forgotten: no retention and no size cap apply.
 * Saving the same text again does nothing. Throws a `StoreError` when it cannot be stored.
 */
export function saveArchive(store: Store, id: string, text: string, description = "archive"): void {
  if (!isValidId(id)) throw new StoreError(`${JSON.stringify(id)} cannot be an id: use only a-z and 0-9`);
  const bytes = Buffer.from(text);
  const existing = findEntryIn(store, store.project.key, id);
  if (existing) {
    if (existing.kind === "archive" && readOutput(readRun(existing)).equals(bytes)) return;
    throw new StoreError(`the id ${id} already holds another text`);
  }
  const start = { command: description, cwd: store.project.root, startedAt: Date.now(), pid: process.pid };
  inWritableFolder(store, projectFolder(store.project.key), (folder) => {
    // It is a run until it is whole, so that retention clears what a crash leaves behind.
    const writer = new RunWriter(join(folder, `${newRunId()}.run`), start, Number.POSITIVE_INFINITY, bytes);
    try {
      writer.complete({ exitCode: null });
      renameSync(writer.path, join(folder, `${id}.archive`));
    } catch (error) {
      writer.discard();
      throw error;
    }
    writer.close();
  });
}

export function readArchive(store: Store, id: string): string | undefined {
  const run = findRun(store, id);
  return run?.kind === "archive" ? readOutput(run).toString() : undefined;
}
