import { isUtf8 } from "node:buffer";
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
} from "node:fs";
import { dirname, sep } from "node:path";
import { writeWhole } from "@pith/runtime/internal";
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

/** Removing a file also removes the folders that this leaves empty, up to `root`. */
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
