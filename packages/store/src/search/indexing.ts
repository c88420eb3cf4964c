import { stripVTControlCharacters } from "node:util";
import { blocksOf } from "../output.js";
import { type Entry, tryReadRun } from "../runs.js";
import type { Database } from "./database.js";
import { indexedText } from "./terms.js";

/** The unit of ranking. Smaller blocks rank more finely, and make common words slower to find. */
const BLOCK_SIZE = 8192;

function indexedSizes(database: Database): Map<string, number> {
  return new Map(database.prepare("SELECT id, size FROM runs").raw().all() as [string, number][]);
}

/** Removes a run's blocks from `offset` on. */
function remove(database: Database, id: string, offset = 0): void {
  const blocks = "FROM blocks WHERE run = ? AND offset >= ?";
  database.prepare(`DELETE FROM words WHERE rowid IN (SELECT id ${blocks})`).run([id, offset]);
  database.prepare(`DELETE ${blocks}`).run([id, offset]);
  database.prepare("DELETE FROM runs WHERE id = ?").run([id]);
}

/** A run only grows, so of what is indexed already, only its last block can have changed. */
function add(database: Database, entry: Entry): void {
  const lastBlock = "SELECT offset, line FROM blocks WHERE run = ? ORDER BY id DESC LIMIT 1";
  const [offset, firstLine] = (database.prepare(lastBlock).raw().get([entry.id]) ?? [0, 1]) as [
    number,
    number,
  ];
  remove(database, entry.id, offset);
  const addBlock = database.prepare("INSERT INTO blocks (run, offset, length, line) VALUES (?, ?, ?, ?)");
  const addWords = database.prepare("INSERT INTO words (rowid, text) VALUES (last_insert_rowid(), ?)");
  const run = tryReadRun(entry);
  for (const block of run ? blocksOf(run, BLOCK_SIZE, { offset, firstLine }) : []) {
    addBlock.run([entry.id, block.offset, block.bytes.length, block.firstLine]);
    addWords.run([indexedText(stripVTControlCharacters(block.bytes.toString()))]);
  }
  database.prepare("INSERT INTO runs VALUES (?, ?)").run([entry.id, entry.fileSize]);
}

/**
 * Drops what is no longer among `existing`, and indexes what is new or has grown among `wanted`.
 * An index that is up to date is only read.
 */
export function updateIndex(database: Database, existing: readonly Entry[], wanted: readonly Entry[]): void {
  const ids = new Set(existing.map(({ id }) => id));
  const plan = (): { gone: string[]; stale: Entry[] } => {
    const sizes = indexedSizes(database);
    const gone = [...sizes.keys()].filter((id) => !ids.has(id));
    return { gone, stale: wanted.filter(({ id, fileSize }) => sizes.get(id) !== fileSize) };
  };
  if (Object.values(plan()).every((changes) => changes.length === 0)) return;
  database.exec("BEGIN IMMEDIATE");
  try {
    // Another search may have done the work while this one waited for the lock.
    const { gone, stale } = plan();
    for (const id of gone) remove(database, id);
    for (const entry of stale.toReversed()) add(database, entry);
    database.exec("COMMIT");
  } finally {
    if (database.inTransaction) database.exec("ROLLBACK");
  }
}
