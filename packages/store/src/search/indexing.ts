import { stripVTControlCharacters } from "node:util";
import { segmentsOf, textOf } from "../output.js";
import { type Entry, tryReadRun } from "../runs.js";
import { type Database, inTransaction, rowsOf } from "./database.js";
import { indexedText } from "./terms.js";

/** The unit of ranking. Smaller segments rank more finely, and make common words slower to find. */
const SEGMENT_SIZE = 8192;
/** The most that one transaction indexes, and so the most work that an interruption undoes. */
const BATCH_SIZE = 2 ** 22;
/** Stands in `runs` for the size of a file that is indexed only in part. */
const UNFINISHED = -1;

/** Told after each batch how many bytes of the new runs are indexed. */
export type IndexProgress = (done: number, total: number) => void;

function indexedSizes(database: Database): Map<string, number> {
  return new Map(rowsOf<[string, number]>(database, "SELECT id, size FROM runs"));
}

/** Removes a run's segments from `offset` on. */
function remove(database: Database, id: string, offset = 0): void {
  const segments = "FROM blocks WHERE run = ? AND offset >= ?";
  database.prepare(`DELETE FROM words WHERE rowid IN (SELECT id ${segments})`).run([id, offset]);
  database.prepare(`DELETE ${segments}`).run([id, offset]);
  database.prepare("DELETE FROM runs WHERE id = ?").run([id]);
}

interface IndexedPart {
  readonly added: number;
  /** How far into the run the index now reaches. Absent once it has all of it. */
  readonly reached: number | undefined;
}

/**
 * Indexes about `room` more bytes of a run. Up to its gap a run only grows, so only the last indexed segment can have
 * changed there. What follows the gap may have been written again, and is indexed in one piece.
 */
function extendIndex(database: Database, entry: Entry, room: number): IndexedPart {
  const run = tryReadRun(entry);
  const gapAt = run?.gap?.offset ?? Number.MAX_SAFE_INTEGER;
  const lastSegment = "SELECT offset, line FROM blocks WHERE run = ? AND offset < ? ORDER BY id DESC LIMIT 1";
  const [offset, firstLine] = rowsOf<[number, number]>(database, lastSegment, [entry.id, gapAt])[0] ?? [0, 1];
  remove(database, entry.id, offset);
  const addSegment = database.prepare("INSERT INTO blocks (run, offset, length, line) VALUES (?, ?, ?, ?)");
  const addWords = database.prepare("INSERT INTO words (rowid, text) VALUES (last_insert_rowid(), ?)");
  let added = 0;
  let reached: number | undefined;
  for (const segment of run ? segmentsOf(run, SEGMENT_SIZE, { offset, firstLine }) : []) {
    if (added >= room && segment.offset < gapAt) {
      reached = segment.offset;
      break;
    }
    addSegment.run([entry.id, segment.offset, segment.bytes.length, segment.firstLine]);
    addWords.run([indexedText(stripVTControlCharacters(textOf(segment)))]);
    added += segment.bytes.length;
  }
  const mayBeRewritten = run?.state === "running" && run.gap !== undefined;
  const size = reached === undefined && !mayBeRewritten ? entry.fileSize : UNFINISHED;
  database.prepare("INSERT INTO runs VALUES (?, ?)").run([entry.id, size]);
  return { added, reached };
}

/** Indexes one batch from the end of `queue`, and takes off it what is finished. Returns how far it got into the next. */
function indexBatch(database: Database, queue: Entry[]): number {
  // Another search may have done some of the work while this one waited for the lock.
  const sizes = indexedSizes(database);
  let room = BATCH_SIZE;
  for (let entry = queue.at(-1); entry && room > 0; entry = queue.at(-1)) {
    if (sizes.get(entry.id) !== entry.fileSize) {
      const { added, reached } = extendIndex(database, entry, room);
      if (reached !== undefined) return reached;
      room -= added;
    }
    queue.pop();
  }
  return 0;
}

function sizeOf(entries: readonly Entry[]): number {
  return entries.reduce((total, { fileSize }) => total + fileSize, 0);
}

/** Indexes what is new or has grown among `entries`, which come newest first. An index that is up to date is only read. */
export function updateIndex(database: Database, entries: readonly Entry[], onProgress?: IndexProgress): void {
  const sizes = indexedSizes(database);
  const queue = entries.filter(({ id, fileSize }) => sizes.get(id) !== fileSize);
  const total = sizeOf(queue);
  while (queue.length > 0) {
    const reached = inTransaction(database, () => indexBatch(database, queue));
    onProgress?.(total - sizeOf(queue) + reached, total);
  }
}

/** Erases the words of every run that is not among `existing`, and keeps the rest. */
export function pruneIndex(database: Database, existing: readonly Entry[]): void {
  const ids = new Set(existing.map(({ id }) => id));
  const gone = [...indexedSizes(database).keys()].filter((id) => !ids.has(id));
  if (gone.length === 0) return;
  inTransaction(database, () => {
    for (const id of gone) remove(database, id);
    // A deleted row's words stay in the file until its segments are merged.
    database.exec("INSERT INTO words (words) VALUES ('optimize')");
  });
}
