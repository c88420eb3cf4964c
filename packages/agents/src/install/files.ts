import { isUtf8 } from "node:buffer";
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { SetupError } from "./setup-error.js";

/** A text of `undefined` is a file that does not exist. */
export interface Change {
  readonly path: string;
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly executable: boolean;
}

export function readText(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  if (!isUtf8(bytes)) throw new SetupError("it is not UTF-8 text");
  return bytes.toString();
}

function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** Throws unless the file, or the nearest folder that exists above it, can be written. */
export function checkWritable(path: string): void {
  if (existsSync(path)) accessSync(path, constants.W_OK);
  else checkWritable(dirname(path));
}

function removeEmptyFolders(folder: string, root: string): void {
  if (!folder.startsWith(root + sep) || isLink(folder) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptyFolders(dirname(folder), root);
}

/** Where a link leads, whether or not there is a file yet. */
function targetOf(path: string): string {
  return isLink(path) ? targetOf(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

/** The file is whole or unchanged, even on a disk that takes half of a write. Its link, mode and owner stay. */
function writeWhole(path: string, text: string, mode = 0o644): void {
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = targetOf(path);
  const draft = `${target}.pith-${process.pid}`;
  try {
    writeFileSync(draft, text, { mode: existing?.mode ?? mode, flush: true });
    if (existing) chmodSync(draft, existing.mode);
    if (existing && process.getuid?.() === 0) chownSync(draft, existing.uid, existing.gid);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Folders below `root` go with their last file. */
export function applyChange({ path, after, executable }: Change, root: string): void {
  if (after !== undefined) {
    mkdirSync(dirname(path), { recursive: true });
    writeWhole(path, after, executable ? 0o755 : 0o644);
  } else if (isLink(path)) {
    writeWhole(path, path.endsWith(".json") ? "{}\n" : "");
  } else {
    rmSync(path);
    removeEmptyFolders(dirname(path), root);
  }
}
