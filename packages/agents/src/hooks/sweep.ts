import { lstatSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

const KEEP_MS = 10 * 60 * 1000;

/** Deletes old files from a folder in which pith and a host hand text to each other. */
export function sweep(folder: string): void {
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isFile() && Date.now() - stats.mtimeMs > KEEP_MS) rmSync(path, { force: true });
  }
}
