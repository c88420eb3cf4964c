import { resolve } from "node:path";
import { PatError } from "@pith/pat";
import { shownPath } from "@pith/pat/place";
import { type SampleResult, testPack } from "@pith/pat/tester";
import { type PlaceOptions, PROJECT_FOLDER, patternFilesIn, placesFor } from "@pith/runtime/internal";
import type { Command } from "commander";
import { paintMark } from "../colour.js";
import { print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { withPlaceOptions } from "./place.js";

interface Options extends PlaceOptions {
  readonly update?: true;
  readonly json?: true;
}

export interface FolderResult {
  readonly folder: string;
  /** Why its patterns do not compile. */
  readonly error?: string;
  readonly samples: readonly SampleResult[];
}

export function testFolder(folder: string, update = false): FolderResult {
  try {
    return { folder, samples: testPack(folder, { update }) };
  } catch (error) {
    if (error instanceof PatError) return { folder, error: error.message, samples: [] };
    throw error;
  }
}

export function hasPassed({ error, samples }: FolderResult): boolean {
  return error === undefined && samples.every(({ failures }) => failures.length === 0);
}

function indented(text: string): string {
  return text.trimEnd().replace(/^/gm, "  ");
}

export function printResult(result: FolderResult): void {
  const { folder, error, samples } = result;
  const failed = samples.filter(({ failures }) => failures.length > 0);
  for (const { name, failures } of failed) print(paintMark(`✗ ${name}\n${indented(failures.join("\n"))}\n`));
  if (error !== undefined) print(`${error}\n`);
  const counts = `${failed.length > 0 ? `${failed.length} failed, ` : ""}${samples.length - failed.length} passed`;
  const withoutSamples =
    error === undefined ? "the patterns compile, and have no samples" : "does not compile";
  const outcome = samples.length > 0 ? counts : withoutSamples;
  print(paintMark(`${hasPassed(result) ? "✓" : "✗"} ${shownPath(folder)}: ${outcome}\n`));
}

function test(given: string | undefined, options: Options): void {
  const candidates =
    given === undefined
      ? placesFor(openPith(), options).all.map(({ folder }) => folder)
      : [resolve(given), resolve(given, PROJECT_FOLDER)];
  const folders = candidates.filter((folder) => patternFilesIn(folder).length > 0);
  if (folders.length === 0) {
    const searched = candidates.map((folder) => `${shownPath(folder)}/patterns`).join(" or ");
    throw new Error(`no .pat file is in ${searched}; pith pattern new drafts one`);
  }
  const results = folders.map((folder) => testFolder(folder, options.update));
  if (options.json) printJson(results);
  else results.forEach(printResult);
  if (!results.every(hasPassed)) process.exitCode = 1;
}

export function defineTest(command: Command): void {
  withPlaceOptions(command)
    .argument(
      "[folder]",
      "holds patterns/ and samples/ (default: this pack, or else the project's and your own)",
    )
    .option("--update", "write each sample's display.txt; facts and checks must still hold")
    .option("--json", "print the results as JSON")
    .action(test);
}
