import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

type Parameters = readonly (string | number)[];

interface Statement {
  run(parameters: Parameters): unknown;
  raw(): { all(parameters: Parameters): unknown[][] };
}

/** What pith uses of libsql. Its own types are not there on a platform that it does not install on. */
interface Database {
  exec(sql: string): unknown;
  prepare(sql: string): Statement;
  close(): unknown;
}

type Sqlite = new (path: string) => Database;

const BUSY_TIMEOUT_MS = 15_000;

/** The native module is optional, and is loaded only when there is a database to read. */
function loadSqlite(): Sqlite {
  try {
    return createRequire(import.meta.url)("libsql") as Sqlite;
  } catch (cause) {
    const [reason] = (cause as Error).message.split("\n");
    throw new Error(`reading it needs libsql, which did not load (${reason})`, { cause });
  }
}

/** Runs one query on a database, which is opened only to be read, under the name `other`. */
export function queryDatabase<Row>(path: string, sql: string, parameters: Parameters = []): Row[] {
  // libsql closes a connection only when its statements are collected. A file that is attached can be let go at once.
  const database = new (loadSqlite())(":memory:");
  database.exec(`PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}`);
  database.prepare("ATTACH ? AS other").run([`${pathToFileURL(path)}?mode=ro`]);
  try {
    return database.prepare(sql).raw().all(parameters) as Row[];
  } finally {
    database.exec("DETACH other");
    database.close();
  }
}
