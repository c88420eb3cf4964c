import { isUtf8 } from "node:buffer";
import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { format } from "@pith/pat";
import { shownPath } from "@pith/pat/place";
import {
  messageOf,
  type PlaceOptions,
  PROJECT_FOLDER,
  patternFilesIn,
  placesFor,
  readPlainFile,
  writeWhole,
} from "@pith/runtime/internal";
import type { Command } from "commander";
import { print, printError } from "../print.js";
import { openPith } from "../startup/open.js";
import { withPlaceOptions } from "./place.js";

interface Options extends PlaceOptions {
  readonly check?: true;
}

/** A folder stands for its patterns, whether it is a pack, a project or `patterns/` itself. */
function filesAt(path: string): string[] {
  if (!existsSync(path)) throw new Error(`${path}: no such file`);
  if (!statSync(path).isDirectory()) return [path];
  if (resolve(path) === resolve(path, "../patterns")) return patternFilesIn(join(path, ".."));
  return [path, join(path, PROJECT_FOLDER)].flatMap(patternFilesIn);
}

/** Returns whether the file is now formatted. */
function formatFile(path: string, { check }: Options): boolean {
  const file = shownPath(resolve(path));
  const bytes = readPlainFile(path);
  // Writing it back would replace each byte that could not be read.
  if (!isUtf8(bytes)) throw new Error(`${file}: this is not UTF-8 text; save it as UTF-8`);
  const text = bytes.toString();
  const formatted = format({ file, text });
  if (formatted === text) return true;
  if (!check) writeWhole(path, formatted);
  print(check ? `${file} is not formatted\n` : `Formatted ${file}\n`);
  return !check;
}

function formatFiles(paths: string[], options: Options): void {
  const files =
    paths.length > 0
      ? paths.flatMap(filesAt)
      : placesFor(openPith(), options).all.flatMap(({ folder }) => patternFilesIn(folder));
  if (files.length === 0) throw new Error("found no .pat file; name one, or a folder that has patterns/");
  for (const file of files) {
    try {
      if (!formatFile(file, options)) process.exitCode = 1;
    } catch (error) {
      printError(`${messageOf(error)}\n`);
      process.exitCode = 1;
    }
  }
}

export function defineFormat(command: Command): void {
  withPlaceOptions(command)
    .argument("[files...]", "files or folders (default: this pack's, or else the project's and your own)")
    .option("--check", "change nothing, and fail if a file is not formatted")
    .action(formatFiles);
}
