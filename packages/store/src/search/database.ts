import { closeSync, existsSync, openSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Libsql from "libsql";
import {
  inWritableFolder,
  PRIVATE_FILE,
  projectFolder,
  readableRoots,
  type Store,
  StoreError,
} from "../store.js";

export type Database = Libsql.Database;

/** The version is in the name, so a release with another schema builds its own index. */
const INDEX_FILE = "index-1.db";
const BUSY_TIMEOUT_MS = 15_000;

// `words` is contentless: the text stays in the runs' files, and `blocks` says where.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS runs (id TEXT PRIMARY KEY, size INTEGER) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS blocks (id INTEGER PRIMARY KEY, run TEXT, offset INTEGER, length INTEGER, line INTEGER);
  CREATE INDEX IF NOT EXISTS blocks_by_run ON blocks (run);
  CREATE VIRTUAL TABLE IF NOT EXISTS words
    USING fts5(text, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2');
`;

/** The native module is loaded on first use: most commands never search. */
function loadSqlite(): typeof Libsql {
  try {
    return createRequire(import.meta.url)("libsql") as typeof Libsql;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new StoreError(`search needs libsql, which did not load (${reason}); --grep works without it`, {
      cause,
    });
  }
}

export function withDatabase<T>(path: string, work: (database: Database) => T): T {
  const Sqlite = loadSqlite();
  // SQLite would create the file readable by all; its journal takes the file's mode.
  if (path !== ":memory:") closeSync(openSync(path, "a", PRIVATE_FILE));
  const database = new Sqlite(path);
  try {
    database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA synchronous = OFF;`);
    database.exec(`PRAGMA secure_delete = ON; PRAGMA auto_vacuum = FULL; ${SCHEMA}`);
    return work(database);
  } finally {
    database.close();
  }
}

export function deleteIndexAt(path: string): void {
  for (const file of [path, `${path}-journal`]) rmSync(file, { force: true });
}

export function indexPaths(store: Store, key: string): string[] {
  const paths = readableRoots(store).map((root) => join(root, projectFolder(key), INDEX_FILE));
  return paths.filter((path) => existsSync(path));
}

/** The index is a cache: a broken one is built again, and with nowhere to write it is built in memory. */
export function withIndex<T>(store: Store, key: string, work: (database: Database) => T): T {
  loadSqlite();
  try {
    return inWritableFolder(store, projectFolder(key), (folder) => {
      const path = join(folder, INDEX_FILE);
      try {
        return withDatabase(path, work);
      } catch (error) {
        if (!/locked/.test((error as Error).message)) deleteIndexAt(path);
        return withDatabase(path, work);
      }
    });
  } catch {
    return withDatabase(":memory:", work);
  }
}
