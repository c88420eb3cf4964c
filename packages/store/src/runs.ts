import { closeSync, existsSync, fstatSync, openSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { ENCODING_BYTES, type Encoding, encodingOf } from "@pith/core/internal";
import { readAt } from "./bytes.js";
import { maskCommand } from "./command.js";
import { type EndRecord, type EntryKind, FORMAT_VERSION, parsePreamble, type StartRecord } from "./format.js";
import { isValidId, newRunId } from "./ids.js";
import { pathsIn, projectFolder, readableRoots, type Store, StoreError } from "./store.js";

export const DAY_MS = 86_400_000;

const KINDS: readonly EntryKind[] = ["run", "archive"];
const ENTRY_NAME = /^([a-z0-9]+)\.(run|archive)$/;
const LONGEST_PREAMBLE = 64;
/** A run silent for this long counts as ended even if its pid is alive, since pids are reused. */
const LONGEST_SILENCE_MS = 30 * DAY_MS;
const UNUSED_ARCHIVE_MS = 30 * DAY_MS;

/** What is known of a run or an archive without opening its file. */
export interface Entry {
  readonly id: string;
  readonly kind: EntryKind;
  readonly path: string;
  readonly fileSize: number;
  readonly modifiedAt: number;
}

export interface StoredRun extends Entry, StartRecord, EndRecord {
  /** `partial`: the run was killed, or its output was cut before pith saw it. */
  readonly state: "complete" | "running" | "partial";
  /** Where the output starts in the file. */
  readonly offset: number;
  /** The bytes of output that are stored. */
  readonly size: number;
  readonly encoding: Encoding;
}

function entryAt(path: string): Entry | undefined {
  const [, id, kind] = ENTRY_NAME.exec(basename(path)) ?? [];
  const stats = id ? statSync(path, { throwIfNoEntry: false }) : undefined;
  if (!id || !stats) return undefined;
  return { id, kind: kind as EntryKind, path, fileSize: stats.size, modifiedAt: stats.mtimeMs };
}

/** Where a page that shows the run is kept, so that it is deleted with the run. */
export function pagePathOf({ path, id }: Entry): string {
  return join(dirname(path), `${id}.html`);
}

export function projectKeyOf(entry: Entry): string {
  return basename(dirname(entry.path));
}

export function projectKeys(store: Store): string[] {
  return [...new Set(pathsIn(store, "projects").map((path) => basename(path)))];
}

/** Newest first. */
export function entriesOf(store: Store, keys: readonly string[]): Entry[] {
  return keys
    .flatMap((key) => pathsIn(store, projectFolder(key)))
    .flatMap((path) => entryAt(path) ?? [])
    .sort((a, b) => b.modifiedAt - a.modifiedAt);
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

function readRecord<T>(fd: number, from: number, to: number): T | undefined {
  try {
    return JSON.parse(readAt(fd, from, to - from).toString()) as T;
  } catch {
    return undefined;
  }
}

function stateOf(entry: Entry, start: StartRecord, end: EndRecord | undefined): StoredRun["state"] {
  if (end && !end.provisional) return end.partial ? "partial" : "complete";
  return isAlive(start.pid) && Date.now() - entry.modifiedAt < LONGEST_SILENCE_MS ? "running" : "partial";
}

/** Throws a `StoreError` when the file is damaged, or of a later format. */
export function readRun(entry: Entry): StoredRun {
  const fd = openSync(entry.path, "r");
  try {
    const preamble = parsePreamble(readAt(fd, 0, LONGEST_PREAMBLE).toString("latin1"));
    if (preamble && preamble.version > FORMAT_VERSION) {
      throw new StoreError(`${entry.id} is in store format ${preamble.version}, which needs a newer pith`);
    }
    const offset = preamble ? preamble.length + preamble.startLength : 0;
    const start = preamble && readRecord<StartRecord>(fd, preamble.length, offset);
    if (!start?.command)
      throw new StoreError(`${entry.id} is damaged: \`pith forget ${entry.id}\` removes it`);
    const fileSize = fstatSync(fd).size;
    const size = Math.min(preamble?.outputLength ?? fileSize, fileSize - offset);
    const end = readRecord<EndRecord>(fd, offset + size, fileSize);
    return {
      exitCode: null,
      ...start,
      ...end,
      ...entry,
      // Version 1 of the format allows a command that was stored as it was typed.
      command: maskCommand(start.command),
      fileSize,
      offset,
      size,
      encoding: encodingOf(readAt(fd, offset, Math.min(size, ENCODING_BYTES))),
      state: stateOf(entry, start, end),
    };
  } finally {
    closeSync(fd);
  }
}

/** For listings and searches, where one bad or vanished file must not hide the others. */
export function tryReadRun(entry: Entry): StoredRun | undefined {
  try {
    return readRun(entry);
  } catch {
    return undefined;
  }
}

/** What has expired is never served, whether or not a sweep has deleted it yet. */
export function hasExpired(store: Store, entry: Entry, now: number = Date.now()): boolean {
  const age = now - entry.modifiedAt;
  if (entry.kind === "archive") return age > UNUSED_ARCHIVE_MS && tryReadRun(entry)?.expires === true;
  return age > store.retention.days * DAY_MS && tryReadRun(entry)?.state !== "running";
}

/** Newest first, without those that have expired. */
export function currentEntriesOf(store: Store, keys: readonly string[]): Entry[] {
  return entriesOf(store, keys).filter((entry) => !hasExpired(store, entry));
}

export function findEntryIn(store: Store, key: string, id: string): Entry | undefined {
  if (!isValidId(id)) return undefined;
  const path = readableRoots(store)
    .flatMap((root) => KINDS.map((kind) => join(root, projectFolder(key), `${id}.${kind}`)))
    .find((candidate) => existsSync(candidate));
  return path === undefined ? undefined : entryAt(path);
}

/** Looks in this project first, then in the others: an id works from any folder. */
export function findEntry(store: Store, id: string): Entry | undefined {
  let entry = findEntryIn(store, store.project.key, id);
  for (const key of entry ? [] : projectKeys(store)) entry ??= findEntryIn(store, key, id);
  return entry;
}

/** An id that no project in the store has. */
export function unusedRunId(store: Store): string {
  for (;;) {
    const id = newRunId();
    if (!findEntry(store, id)) return id;
  }
}

export function findRun(store: Store, id: string): StoredRun | undefined {
  const isCurrent = (entry: Entry | undefined): entry is Entry =>
    entry !== undefined && !hasExpired(store, entry);
  const first = findEntry(store, id);
  if (first === undefined) return undefined;
  // Several projects can hold one archive, and it may have expired in only some of them.
  const entry = isCurrent(first)
    ? first
    : projectKeys(store)
        .map((key) => findEntryIn(store, key, id))
        .find(isCurrent);
  return entry && readRun(entry);
}

export function unknownId(store: Store, id: string): StoreError {
  if (!isValidId(id))
    return new StoreError(`${JSON.stringify(id)} is not a run id: ids hold only a-z and 0-9`);
  const { days } = store.retention;
  const period = Number.isFinite(days) ? `runs are kept for ${days} days, and ` : "";
  const kept = `${period}\`pith runs\` lists them`;
  return new StoreError(`no run ${id}: it has expired, was forgotten or never existed (${kept})`);
}

/** Throws a `StoreError` that says why there is no such run. */
export function getRun(store: Store, id: string): StoredRun {
  const run = findRun(store, id);
  if (!run) throw unknownId(store, id);
  return run;
}

export interface RunFilter {
  readonly allProjects?: boolean | undefined;
  readonly kind?: EntryKind | undefined;
  readonly session?: string | undefined;
  readonly limit?: number | undefined;
}

/** Newest first. */
export function listRuns(store: Store, filter: RunFilter = {}): StoredRun[] {
  const runs: StoredRun[] = [];
  for (const entry of currentEntriesOf(
    store,
    filter.allProjects ? projectKeys(store) : [store.project.key],
  )) {
    if (runs.length === filter.limit) break;
    const run = filter.kind && filter.kind !== entry.kind ? undefined : tryReadRun(entry);
    if (run && (filter.session === undefined || filter.session === run.session)) runs.push(run);
  }
  return runs;
}
