import { closeSync, fchmodSync, fstatSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Call before the page is made, which can take a while. */
export function checkPagePath(path: string): void {
  if (isFolder(path)) throw new Error(`cannot write the page: ${path} is a folder`);
  if (!isFolder(dirname(path))) throw new Error(`cannot write the page: there is no folder ${dirname(path)}`);
}

/** A page holds a run's output, so only its owner may read it, even if it replaces a file that others could read. */
export function writePage(path: string, html: string): void {
  const file = openSync(path, "w", 0o600);
  try {
    if (fstatSync(file).isFile()) fchmodSync(file, 0o600);
    writeFileSync(file, html);
  } finally {
    closeSync(file);
  }
}
