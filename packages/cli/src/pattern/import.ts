import { existsSync } from "node:fs";
import { parse } from "node:path";
import { convertOoPattern, isPatternName } from "@pith/pat/authoring";
import type { Command } from "commander";
import { loadContext } from "../context.js";
import { messageOf, print, printError } from "../print.js";
import { readPlainFile } from "../registry/sources.js";
import {
  howToActivate,
  type Place,
  type PlaceOptions,
  patternPath,
  placeToWrite,
  shownPath,
  withPlaceOptions,
  writeInto,
} from "./place.js";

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
  const place = placeToWrite(loadContext(), options);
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
