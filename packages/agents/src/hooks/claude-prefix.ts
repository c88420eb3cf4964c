import { lstatSync, readdirSync } from "node:fs";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import type { SpillFile } from "./adapter.js";
import { spillFile, startOfFileHolds } from "./spill.js";
import { sweep } from "./sweep.js";

/** Where `plugins/shell-prefix.sh` leaves its copies. Claude Code's sandbox has a TMPDIR of its own. */
function copyFolders(): string[] {
  const { uid } = userInfo();
  const sandboxed = join(process.env.CLAUDE_CODE_TMPDIR || tmpdir(), `claude-${uid}`);
  return [tmpdir(), sandboxed]
    .map((parent) => join(parent, `pith-output-${uid}`))
    .filter((folder) => {
      const stats = lstatSync(folder, { throwIfNoEntry: false });
      return stats?.isDirectory() && stats.uid === uid;
    });
}

/**
 * The shell prefix's copy of a failing run. The shell is not told which tool call it serves, so the copy
 * is the session's newest one that holds both pieces that Claude Code kept.
 */
export function findPrefixCopy(session: string, head: string, later: string): SpillFile | undefined {
  const folders = copyFolders();
  for (const folder of folders) sweep(folder);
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
