import { rmSync, statSync } from "node:fs";
import { basename } from "node:path";
import { followPointer, POINTER_ENDING } from "./previous.js";
import {
  type Entry,
  entriesOf,
  findEntry,
  projectKeyOf,
  projectKeys,
  tryReadRun,
  unknownId,
} from "./runs.js";
import { deleteIndexAt, indexPaths, withDatabase } from "./search/database.js";
import { updateIndex } from "./search/indexing.js";
import { pathsIn, projectFolder, type Store } from "./store.js";

const DAY_MS = 86_400_000;
const STATISTICS_DAYS = 366;

export type ForgetTarget = { readonly ids: readonly string[] } | { readonly all: "project" | "everywhere" };

/** Deletes the files, and returns the keys of their projects. */
function remove(store: Store, entries: readonly Entry[]): string[] {
  for (const { path } of entries) rmSync(path, { force: true });
  const keys = [...new Set(entries.map(projectKeyOf))];
  for (const key of keys) {
    const pointers = pathsIn(store, projectFolder(key)).filter((path) => path.endsWith(POINTER_ENDING));
    for (const path of pointers) if (!followPointer(store, key, path)) rmSync(path, { force: true });
  }
  return keys;
}

function entriesToForget(store: Store, target: ForgetTarget): Entry[] {
  if ("all" in target)
    return entriesOf(store, target.all === "project" ? [store.project.key] : projectKeys(store));
  return [...new Set(target.ids)].flatMap((id) => {
    const entry = findEntry(store, id);
    if (!entry) throw unknownId(store, id);
    if (entry.kind === "run") return entry;
    // The same archive can have been saved from several projects.
    return entriesOf(store, projectKeys(store)).filter(
      (other) => other.id === id && other.kind === "archive",
    );
  });
}

/** Deletes runs and archives. With an unknown id it throws and deletes nothing. */
export function forget(store: Store, target: ForgetTarget): Entry[] {
  const entries = entriesToForget(store, target);
  // Deleting the index is the one sure way to leave none of their words in it.
  for (const key of remove(store, entries)) indexPaths(store, key).forEach(deleteIndexAt);
  return entries;
}

export function indexSize(store: Store, key: string): number {
  const sizes = indexPaths(store, key).map((path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0);
  return sizes.reduce((total, size) => total + size, 0);
}

/** Spares the next search a full rebuild, which is what deleting the index would cost it. */
function pruneIndexes(store: Store, key: string): void {
  const entries = entriesOf(store, [key]);
  for (const path of indexPaths(store, key)) {
    try {
      withDatabase(path, (database) => {
        updateIndex(database, entries, []);
        database.exec("INSERT INTO words (words) VALUES ('optimize')");
      });
      if (entries.length === 0) deleteIndexAt(path);
    } catch {
      deleteIndexAt(path);
    }
  }
}

/** The bytes on disk for each byte of a project's runs, once its search index is shared among them. */
function weightOf(store: Store, key: string): number {
  const stored = entriesOf(store, [key]).reduce((total, { fileSize }) => total + fileSize, 0);
  return 1 + indexSize(store, key) / Math.max(stored, 1);
}

function expiredRuns(store: Store, now: number): Entry[] {
  const { days, maxTotalBytes } = store.retention;
  const weights = new Map(projectKeys(store).map((key) => [key, weightOf(store, key)]));
  const runs = entriesOf(store, [...weights.keys()]).filter(({ kind }) => kind === "run");
  let total = 0;
  return runs.filter((run, place) => {
    total += run.fileSize * (weights.get(projectKeyOf(run)) ?? 1);
    // The newest run has just been promised to a reader, whatever its size.
    const isOverSize = total > maxTotalBytes && place > 0;
    if (!isOverSize && now - run.modifiedAt <= days * DAY_MS) return false;
    return tryReadRun(run)?.state !== "running";
  });
}

/** Applies retention: deletes runs that are too old, then the oldest past the total size. Archives stay. */
export function sweep(store: Store, now: number = Date.now()): Entry[] {
  const expired = expiredRuns(store, now);
  for (const key of remove(store, expired)) pruneIndexes(store, key);
  for (const path of pathsIn(store, "stats")) {
    if (now - Date.parse(basename(path, ".jsonl")) > STATISTICS_DAYS * DAY_MS) rmSync(path, { force: true });
  }
  return expired;
}
