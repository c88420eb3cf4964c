import { existsSync } from "node:fs";
import { parse } from "node:path";
import { convertOoPattern, isPatternName } from "@pith/pat/authoring";
import { type Place, patternPath, shownPath, writeInto } from "@pith/pat/place";
import { messageOf, type PlaceOptions, placesFor, readPlainFile } from "@pith/runtime/internal";
import type { Command } from "commander";
import { print, printError } from "../print.js";
import { openPith } from "../startup/open.js";
import { howToActivate, withPlaceOptions } from "./place.js";

interface Options extends PlaceOptions {
  readonly force?: true;
}

function nameFor(file: string): string {
  const name = parse(file)
    .name.replace(/[^\w-]+/g, "-")
    .slice(0, 60);
  return isPatternName(name) ? name : `oo-${name}`;
}

function readToml(file: string): string {
  try {
    return readPlainFile(file).toString();
  } catch (error) {
    throw new Error(`cannot read ${file}: ${existsSync(file) ? messageOf(error) : "no such file"}`);
  }
}

function importFile(file: string, place: Place, { force }: Options): void {
  const name = nameFor(file);
  const path = patternPath(place, name);
  const { source, omissions } = convertOoPattern(name, { file, text: readToml(file) });
  if (existsSync(path) && !force) throw new Error(`${shownPath(path)} exists; to replace it, add --force`);
  writeInto(place, path, source);
  print(`Wrote ${shownPath(path)}. ${howToActivate(place)}\n`);
  for (const omission of omissions) print(`  not carried over: ${omission}\n`);
}

function importFiles(files: string[], options: Options): void {
  const place = placesFor(openPith(), options).forNew;
  for (const file of files) {
    try {
      importFile(file, place, options);
    } catch (error) {
      printError(`pith: ${messageOf(error)}\n`);
      process.exitCode = 1;
    }
  }
}

export function defineImport(command: Command): void {
  withPlaceOptions(command)
    .argument("<files...>", "oo's .toml files; each pattern is named after its file")
    .option("--force", "replace a pattern of the same name")
    .action(importFiles);
}
