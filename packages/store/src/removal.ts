import { rmSync } from "node:fs";
import { basename } from "node:path";
import { archiveChain } from "./archive.js";
import { deleteOldIndex } from "./old-index.js";
import { followPointer, POINTER_ENDING } from "./previous.js";
import {
  DAY_MS,
  type Entry,
  entriesOf,
  findEntry,
  hasExpired,
  pagePathOf,
  projectKeyOf,
  projectKeys,
  tryReadRun,
  unknownId,
} from "./runs.js";
import { pathsIn, projectFolder, type Store, withEveryRoot } from "./store.js";

const STATISTICS_DAYS = 366;

export type ForgetTarget = { readonly ids: readonly string[] } | { readonly all: "project" | "everywhere" };

/** Deletes the files, then whatever in these projects refers to a run that is gone. */
function remove(store: Store, entries: readonly Entry[], keys: readonly string[]): void {
  for (const path of entries.flatMap((entry) => [pagePathOf(entry), entry.path]))
    rmSync(path, { force: true });
  for (const key of new Set(keys)) {
    const pointers = pathsIn(store, projectFolder(key)).filter((path) => path.endsWith(POINTER_ENDING));
    for (const path of pointers) if (!followPointer(store, key, path)) rmSync(path, { force: true });
    deleteOldIndex(store, key);
  }
}

function earlierParts(store: Store, id: string): string[] {
  try {
    return archiveChain(store, id).map((part) => part.id);
  } catch {
    // A damaged archive does not say what it continues, and must still be removed.
    return [];
  }
}

function entriesWithId(store: Store, id: string): Entry[] {
  const entry = findEntry(store, id);
  if (!entry) throw unknownId(store, id);
  if (entry.kind === "run") return [entry];
  const ids = new Set([id, ...earlierParts(store, id)]);
  // The same archive can have been saved from several projects, and a save that was killed leaves a draft.
  return entriesOf(store, projectKeys(store)).filter(
    (other) => (other.kind === "archive" && ids.has(other.id)) || ids.has(tryReadRun(other)?.partOf ?? ""),
  );
}

/** Deletes runs, and archives with their earlier parts. With an unknown id it throws and deletes nothing. */
export function forget(ownStore: Store, target: ForgetTarget): Entry[] {
  const store = withEveryRoot(ownStore);
  if ("ids" in target) {
    const found = target.ids.flatMap((id) => entriesWithId(store, id));
    const entries = [...new Map(found.map((entry) => [entry.path, entry])).values()];
    remove(store, entries, entries.map(projectKeyOf));
    return entries;
  }
  const keys = target.all === "project" ? [store.project.key] : projectKeys(store);
  const entries = entriesOf(store, keys);
  remove(store, entries, keys);
  return entries;
}

/** The oldest of these runs, which come newest first, that do not fit in the total size. */
function runsOverSize(store: Store, runs: readonly Entry[]): Entry[] {
  let total = 0;
  return runs.filter((run, place) => {
    total += run.fileSize;
    // Always keep the newest run, whatever its size: a display has just told the agent how to recall it.
    return total > store.retention.maxTotalBytes && place > 0 && tryReadRun(run)?.state !== "running";
  });
}

/** Applies retention: deletes what has expired, then the oldest runs past the total size. */
export function sweep(ownStore: Store, now: number = Date.now()): Entry[] {
  const store = withEveryRoot(ownStore);
  const keys = projectKeys(store);
  const entries = entriesOf(store, keys);
  const expired = new Set(entries.filter((entry) => hasExpired(store, entry, now)));
  const otherRuns = entries.filter((entry) => entry.kind === "run" && !expired.has(entry));
  const removed = [...expired, ...runsOverSize(store, otherRuns)];
  remove(store, removed, keys);
  for (const path of pathsIn(store, "stats")) {
    if (now - Date.parse(basename(path, ".jsonl")) > STATISTICS_DAYS * DAY_MS) rmSync(path, { force: true });
  }
  return removed;
}
