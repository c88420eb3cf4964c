import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { SpillFile } from "../../hooks/adapter.js";
import { prefixFolders, sweepHandovers } from "../../hooks/handovers.js";
import { spillFile, startOfFileHolds } from "../../hooks/spill.js";

/**
 * Finds the copy that the shell prefix made of a failing run. The shell does not know which tool call it
 * serves. So take the session's newest copy that holds both pieces that Claude Code kept.
 */
export function findPrefixCopy(session: string, head: string, later: string): SpillFile | undefined {
  const folders = prefixFolders();
  sweepHandovers(folders);
  const newestFirst = folders
    .flatMap((folder) => readdirSync(folder).map((name) => ({ name, path: join(folder, name) })))
    .filter(({ name }) => name.startsWith(`${session}.`))
    .map(({ path }) => ({ path, written: lstatSync(path).mtimeMs }))
    .sort((a, b) => b.written - a.written);

  for (const { path } of newestFirst) {
    const copy = spillFile(path, "head", head);
    if (copy && startOfFileHolds(copy, later)) return { ...copy, disposable: true };
  }
  return undefined;
}
