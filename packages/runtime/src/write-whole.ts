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

/** A process that is killed outright cannot remove its own. */
function removeAbandonedDrafts(target: string): void {
  for (const name of namesIn(dirname(target))) {
    const [, original, pid] = DRAFT.exec(name) ?? [];
    if (original === basename(target) && hasEnded(Number(pid)))
      rmSync(join(dirname(target), name), { force: true });
  }
}

/** The file is whole or unchanged, even on a disk that takes half of a write. Its link, mode and owner stay. */
export function writeWhole(path: string, text: string, mode = 0o644): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  // A rename would replace a file that may not be written.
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
