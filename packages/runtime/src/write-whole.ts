import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { namesIn } from "./registry/packs.js";

const DRAFT = /^(.*)\.pith-(\d+)$/;

/** Where a link leads, whether or not there is a file yet. */
function targetOf(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** Removes the temporary files of writers that were killed before they could clean up. */
function removeAbandonedDrafts(target: string): void {
  for (const name of namesIn(dirname(target))) {
    const [, original, pid] = DRAFT.exec(name) ?? [];
    if (original === basename(target) && hasEnded(Number(pid)))
      rmSync(join(dirname(target), name), { force: true });
  }
}

/**
 * Writes the whole text or leaves the file unchanged, even if the disk fills up. A link, the mode and the
 * owner are kept.
 */
export function writeWhole(path: string, text: string, mode = 0o644): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // Check first, since the rename would replace even a read-only file.
  if (existing) accessSync(path, constants.W_OK);
  const target = targetOf(path);
  const draft = `${target}.pith-${process.pid}`;
  removeAbandonedDrafts(target);
  try {
    writeFileSync(draft, text, { mode: existing?.mode ?? mode, flush: true });
    if (existing) chmodSync(draft, existing.mode);
    if (existing && process.getuid?.() === 0) chownSync(draft, existing.uid, existing.gid);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
