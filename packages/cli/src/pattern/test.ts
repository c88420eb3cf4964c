import { resolve } from "node:path";
import { PatError } from "@pith/pat";
import { shownPath } from "@pith/pat/place";
import { type SampleResult, type TestOptions, testPack, watchFolders } from "@pith/pat/tester";
import {
  messageOf,
  type PlaceOptions,
  PROJECT_FOLDER,
  patternFilesIn,
  placesFor,
} from "@pith/runtime/internal";
import { type Command, Option } from "commander";
import { isTerminal, paintMark } from "../colour.js";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { asInUse, placeAt } from "./installed.js";
import { withPlaceOptions } from "./place.js";

interface Options extends PlaceOptions {
  readonly update?: true;
  readonly watch?: true;
  readonly json?: true;
}

const CLEAR_SCREEN = "\x1b[2J\x1b[H";

export interface FolderResult {
  readonly folder: string;
  /** Why its patterns do not compile. */
  readonly error?: string;
  readonly samples: readonly SampleResult[];
}

export function testFolder(folder: string, options: TestOptions): FolderResult {
  try {
    return { folder, samples: testPack(folder, options) };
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
  const warned = samples.filter(({ warnings }) => warnings.length > 0);
  for (const { name, warnings } of warned) print(paintMark(`! ${name}\n${indented(warnings.join("\n"))}\n`));
  if (error !== undefined) print(`${error}\n`);
  const counts = `${failed.length > 0 ? `${failed.length} failed, ` : ""}${samples.length - failed.length} passed`;
  const withoutSamples =
    error === undefined ? "the patterns compile, and have no samples" : "does not compile";
  const caveat = warned.length > 0 ? `, ${warned.length} with a warning` : "";
  const outcome = samples.length > 0 ? counts + caveat : withoutSamples;
  print(paintMark(`${hasPassed(result) ? "✓" : "✗"} ${shownPath(folder)}: ${outcome}\n`));
}

function watch(folders: readonly string[], testAll: () => void): void {
  watchFolders(folders, () => {
    if (isTerminal(1)) print(CLEAR_SCREEN);
    try {
      testAll();
    } catch (error) {
      // A file may be gone for a moment while it is saved.
      notice(messageOf(error));
    }
    print("Watching for changes. Ctrl-C stops.\n");
  });
}

async function test(given: string | undefined, options: Options): Promise<void> {
  const pith = openPith();
  const candidates =
    given === undefined
      ? placesFor(pith, options).all.map(({ folder }) => folder)
      : [resolve(given), resolve(given, PROJECT_FOLDER)];
  const folders = candidates.filter((folder) => patternFilesIn(folder).length > 0);
  if (folders.length === 0) {
    const searched = candidates.map((folder) => `${shownPath(folder)}/patterns`).join(" or ");
    throw new Error(`no .pat file is in ${searched}; pith pattern new drafts one`);
  }
  const inUse = await Promise.all(folders.map((folder) => asInUse(pith, placeAt(pith, folder))));
  const update = options.update === true;
  const testAll = (): boolean => {
    const results = folders.map((folder, index) => testFolder(folder, { ...inUse[index], update }));
    if (options.json) printJson(results);
    else results.forEach(printResult);
    return results.every(hasPassed);
  };
  if (options.watch) watch(folders, testAll);
  else if (!testAll()) process.exitCode = 1;
}

export function defineTest(command: Command): void {
  withPlaceOptions(command)
    .argument(
      "[folder]",
      "holds patterns/ and samples/ (default: this pack, or else the project's and your own)",
    )
    .option("--update", "write each sample's display.txt; facts and checks must still hold")
    .addOption(new Option("--watch", "test again when a pattern or a sample changes").conflicts("json"))
    .option("--json", "print the results as JSON")
    .action(test);
}
