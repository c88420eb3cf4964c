import { existsSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  inWritableFolder,
  PRIVATE_FILE,
  projectFolder,
  readableRoots,
  type Store,
  StoreError,
} from "../store.js";

type Parameters = readonly (string | number)[];

interface Statement {
  run(parameters: Parameters): unknown;
  raw(): { all(parameters: Parameters): unknown[][] };
}

/** What pith uses of libsql. Its own types are not there on a platform that it does not install on. */
export interface Database {
  readonly inTransaction: boolean;
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

type Sqlite = new (path: string) => Database;

export const IN_MEMORY = ":memory:";

/** The version is in the name, so a release with another schema builds its own index. */
const INDEX_FILE = "index-1.db";
const BUSY_TIMEOUT_MS = 15_000;

// `words` is contentless: the text stays in the runs' files, and `blocks` says where each segment is.
const SCHEMA = `
  PRAGMA search.auto_vacuum = FULL;
  CREATE TABLE IF NOT EXISTS search.runs (id TEXT PRIMARY KEY, size INTEGER) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS search.blocks (id INTEGER PRIMARY KEY, run TEXT, offset INTEGER, length INTEGER, line INTEGER);
  CREATE INDEX IF NOT EXISTS search.blocks_by_run ON blocks (run);
  CREATE VIRTUAL TABLE IF NOT EXISTS search.words
    USING fts5(text, content='', contentless_delete=1, tokenize='unicode61 remove_diacritics 2');
`;

/** The native module is loaded on first use: most commands never search. */
function loadSqlite(): Sqlite {
  try {
    return createRequire(import.meta.url)("libsql") as Sqlite;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    const message = `search needs libsql, which did not load (${reason}); ranges and --grep work without it`;
    throw new StoreError(message, { cause });
  }
}

export function rowsOf<Row>(database: Database, sql: string, parameters: Parameters = []): Row[] {
  return database.prepare(sql).raw().all(parameters) as Row[];
}

export function inTransaction<T>(database: Database, work: () => T): T {
  database.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    database.exec("COMMIT");
    return result;
  } finally {
    if (database.inTransaction) database.exec("ROLLBACK");
  }
}

/** An index that exists is not written unless `work` writes it. */
export function withDatabase<T>(path: string, work: (database: Database) => T): T {
  const Sqlite = loadSqlite();
  // SQLite would create the file readable by all; its journal takes the file's mode.
  if (path !== IN_MEMORY && !existsSync(path)) writeFileSync(path, "", { flag: "a", mode: PRIVATE_FILE });
  // libsql closes a connection only when its statements are collected. A file that is attached can be let go at once.
  const database = new Sqlite(IN_MEMORY);
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.prepare("ATTACH ? AS search").run([path]);
  try {
    database.exec("PRAGMA search.synchronous = OFF; PRAGMA search.secure_delete = ON;");
    const isNew = rowsOf(database, "SELECT 1 FROM search.sqlite_schema WHERE name = 'words'").length === 0;
    if (isNew) database.exec(SCHEMA);
    return work(database);
  } finally {
    database.exec("DETACH search");
    database.close();
  }
}

/** Runs one query on another program's database, which is opened only to be read. */
export function queryDatabase<Row>(path: string, sql: string, parameters: Parameters = []): Row[] {
  const database = new (loadSqlite())(IN_MEMORY);
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.prepare("ATTACH ? AS other").run([`${pathToFileURL(path)}?mode=ro`]);
  try {
    return rowsOf<Row>(database, sql, parameters);
  } finally {
    database.exec("DETACH other");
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
    return withDatabase(IN_MEMORY, work);
  }
}
