import { appendFileSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inWritableFolder, PRIVATE_FILE, type Store } from "./store.js";

const HOUR_MS = 3_600_000;

/**
 * Records that a run was stored, and returns whether the caller should start a sweep. One is due an hour after the
 * first run since the last sweep, or once a tenth of `maxTotalBytes` has been written. This reads only one small file,
 * whereas finding what has expired would read every folder.
 */
export function claimSweep(store: Store, storedBytes: number): boolean {
  const { days, maxTotalBytes } = store.retention;
  return inWritableFolder(store, "", (root) => {
    const path = join(root, "unswept");
    appendFileSync(path, `${Date.now()} ${storedBytes}\n`, { mode: PRIVATE_FILE });
    const rows = readFileSync(path, "latin1").split("\n");
    const waited = Date.now() - Number.parseInt(rows[0] ?? "", 10);
    const written = rows.reduce((total, row) => total + Number(row.split(" ")[1] ?? 0), 0);
    if (waited < Math.min(1, days) * HOUR_MS && written < maxTotalBytes / 10) return false;
    rmSync(path, { force: true });
    return true;
  });
}
