import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { entriesOf, projectKeys, readRun } from "./runs.js";
import { inWritableFolder, PRIVATE_FILE, type Store } from "./store.js";

export interface StoreHealth {
  /** The folder that new runs go to, or why there is none. */
  readonly writable: string | Error;
  readonly runs: number;
  readonly archives: number;
  readonly bytes: number;
  /** One message for each file that cannot be read. */
  readonly unreadable: readonly string[];
}

function attempt<T>(work: () => T): T | Error {
  try {
    return work();
  } catch (error) {
    return error as Error;
  }
}

function probe(root: string): string {
  const path = join(root, `probe-${process.pid}`);
  try {
    writeFileSync(path, "probe", { mode: PRIVATE_FILE });
  } finally {
    rmSync(path, { force: true });
  }
  return root;
}

export function checkStore(store: Store): StoreHealth {
  const entries = entriesOf(store, projectKeys(store));
  const runs = entries.filter(({ kind }) => kind === "run").length;
  return {
    writable: attempt(() => inWritableFolder(store, "", probe)),
    runs,
    archives: entries.length - runs,
    bytes: entries.reduce((total, { fileSize }) => total + fileSize, 0),
    unreadable: entries.flatMap((entry) => {
      const result = attempt(() => readRun(entry));
      return result instanceof Error ? result.message : [];
    }),
  };
}
