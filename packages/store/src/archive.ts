import { renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { isValidId, newRunId } from "./ids.js";
import { readOutput, readOutputAt } from "./output.js";
import { DAY_MS, findEntryIn, findRun, readRun, type StoredRun } from "./runs.js";
import { inWritableFolder, projectFolder, type Store, StoreError } from "./store.js";
import { RunWriter } from "./writer.js";

export interface ArchiveOptions {
  readonly description?: string | undefined;
  /** For a copy of something that is kept elsewhere: it goes after 30 days unused. */
  readonly expires?: boolean | undefined;
  /** Another archive, with which this one is to be forgotten. */
  readonly partOf?: string | undefined;
}

/** Matches an archive's first line, and captures the id of the previous archive of the same conversation. */
const CONTINUES = /^pith transcript archive, .*, continues ([a-z0-9]+)\n/;
const FIRST_LINE_BYTES = 200;

/** Starts an expiring archive's 30 days anew. Once a day is often enough. */
export function markUsed({ path, expires, modifiedAt }: StoredRun): void {
  const now = new Date();
  try {
    if (expires && now.getTime() - modifiedAt > DAY_MS) utimesSync(path, now, now);
  } catch {
    // A sandbox may read the store and not write it.
  }
}

/**
 * Keeps `text` under `id` until it is forgotten: no retention and no size cap apply.
 * Saving the same text again does nothing. Throws a `StoreError` when it cannot be stored.
 */
export function saveArchive(store: Store, id: string, text: string, options: ArchiveOptions = {}): void {
  if (!isValidId(id)) throw new StoreError(`${JSON.stringify(id)} cannot be an id: use only a-z and 0-9`);
  const { description = "archive", expires, partOf = id } = options;
  const bytes = Buffer.from(text);
  const entry = findEntryIn(store, store.project.key, id);
  const existing = entry && readRun(entry);
  if (existing) {
    const isSame = existing.kind === "archive" && readOutput(existing).equals(bytes);
    if (!isSame) throw new StoreError(`the id ${id} already holds another text`);
    markUsed(existing);
    const mustBecomeLasting = existing.expires && !expires;
    if (!mustBecomeLasting) return;
  }
  const start = {
    command: description,
    cwd: store.project.root,
    startedAt: Date.now(),
    pid: process.pid,
    expires,
    partOf,
  };
  inWritableFolder(store, projectFolder(store.project.key), (folder) => {
    // Write it as a run and rename it once complete, so that retention cleans up after a crash.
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
  if (run?.kind !== "archive") return undefined;
  markUsed(run);
  return readOutput(run).toString();
}

/** An archive, then those that it continues, for as far as they are still there. */
export function archiveChain(store: Store, id: string): StoredRun[] {
  const chain = new Map<string, StoredRun>();
  let next: string | undefined = id;
  while (next !== undefined && !chain.has(next)) {
    const run = findRun(store, next);
    if (run?.kind !== "archive") break;
    chain.set(next, run);
    next = CONTINUES.exec(readOutputAt(run, 0, FIRST_LINE_BYTES).toString())?.[1];
  }
  return [...chain.values()];
}

/** Says that a conversation which points to this archive is in use, so that none of its parts expires. */
export function keepArchive(store: Store, id: string): void {
  for (const part of archiveChain(store, id)) markUsed(part);
}
