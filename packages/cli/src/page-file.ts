import { closeSync, fchmodSync, fstatSync, openSync, writeFileSync } from "node:fs";

/** A page holds output, so only its owner may read it, even where it replaces a file that others could. */
export function writePage(path: string, html: string): void {
  const file = openSync(path, "w", 0o600);
  try {
    if (fstatSync(file).isFile()) fchmodSync(file, 0o600);
    writeFileSync(file, html);
  } finally {
    closeSync(file);
  }
}
