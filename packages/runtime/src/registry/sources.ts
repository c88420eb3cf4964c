import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../errors.js";
import { namesIn } from "./packs.js";

/** Far more than any pattern, pack or configuration needs. */
const LARGEST_FILE = 2 ** 23;

export interface Files {
  readonly files: ReadonlyMap<string, Buffer>;
  /** One line for each file that could not be read. */
  readonly notices: readonly string[];
}

/** The name shown for the user's or a project's patterns, in places where a pack's name would stand. */
export function nameOfPatterns(owner: string): string {
  return `the ${owner}'s patterns`;
}

export function isPatternFile(name: string): boolean {
  return /\.pat$/i.test(name);
}

/** Hidden files are left out: editors keep their locks and swaps under such names. */
export function patternFilesIn(folder: string): string[] {
  const patterns = join(folder, "patterns");
  const names = namesIn(patterns).filter((name) => isPatternFile(name) && !name.startsWith("."));
  return names.map((name) => join(patterns, name));
}

/** Reads a file that anyone may have put there. It must be a regular file, since a device or a pipe would never end. */
export function readPlainFile(path: string): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > LARGEST_FILE) throw new Error(`it is larger than ${LARGEST_FILE / 2 ** 20} MiB`);
  return readFileSync(path);
}

export function readFiles(paths: readonly string[]): Files {
  const files = new Map<string, Buffer>();
  const notices: string[] = [];
  for (const path of paths) {
    try {
      files.set(path, readPlainFile(path));
    } catch (error) {
      notices.push(`${path} is skipped: ${messageOf(error)}`);
    }
  }
  return { files, notices };
}
