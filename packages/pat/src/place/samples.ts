import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { explain, type Pack, Registry } from "@pith/core";
import { type Recording, suggestFacts } from "../authoring/index.js";
import { compilePack, PatError, readSources } from "../index.js";
import { checkSample, readSample, sampleNames, type TestOptions } from "../tester/index.js";
import { type Place, shownPath, writeInto } from "./files.js";

/** The samples that `saveSample` has named after a pattern. */
export function samplesOf({ folder }: Place, pattern: string): string[] {
  return sampleNames(folder).filter((name) => name.replace(/-(?:passes|fails)(?:-\d+)?$/, "") === pattern);
}

function unusedFolder({ folder }: Place, pattern: string, { exitCode }: Recording): string {
  const first = join(folder, "samples", `${pattern}-${exitCode === 0 ? "passes" : "fails"}`);
  let path = first;
  for (let number = 2; existsSync(path); number++) path = `${first}-${number}`;
  return path;
}

/**
 * Saves a sample and returns its folder. Its facts come from the display that `vetted` gives. By default that
 * is the generic reader alone, so a new pattern that hides the failure fails the test.
 */
export function saveSample(
  place: Place,
  pattern: string,
  recording: Recording,
  vetted: Registry = new Registry(),
): string {
  const { command, exitCode, output } = recording;
  const folder = unusedFolder(place, pattern, recording);
  const { condensed, classification } = explain(recording, vetted);
  const description = {
    command,
    exitCode,
    facts: suggestFacts(recording, condensed ?? classification.display),
  };
  writeInto(place, join(folder, "output.txt"), output);
  writeInto(place, join(folder, "sample.json"), `${JSON.stringify(description, null, 2)}\n`);
  return folder;
}

export function compileFolder(folder: string): Pack {
  return compilePack(shownPath(folder), readSources(folder));
}

/** Writes the expected display of each sample. Returns a line for each way in which the patterns fall short. */
export function updateDisplays(place: Place, names: readonly string[], options: TestOptions = {}): string[] {
  try {
    const pack = compileFolder(place.folder);
    return names.flatMap((name) => {
      const sample = readSample(place.folder, name);
      writeInto(place, sample.displayPath, "");
      const failures = checkSample(sample, pack, { ...options, update: true });
      return failures.map((failure) => `${shownPath(dirname(sample.displayPath))}: ${failure}`);
    });
  } catch (error) {
    if (!(error instanceof PatError)) throw error;
    return [`${error.message.split("\n", 1)[0]}; mend that, then run: pith pattern test --update`];
  }
}
