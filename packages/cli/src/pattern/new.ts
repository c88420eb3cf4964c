import { existsSync } from "node:fs";
import { basename } from "node:path";
import { Registry } from "@pith/core";
import { draftPattern } from "@pith/pat/authoring";
import { patternPath, saveSample, shownPath, updateDisplays, writeInto } from "@pith/pat/place";
import type { PlaceOptions } from "@pith/runtime/internal";
import type { Command } from "commander";
import { notice, print } from "../print.js";
import { openPith } from "../startup/open.js";
import { asInUse } from "./installed.js";
import { howToActivate, parsePatternName, placeOf, withPlaceOptions } from "./place.js";
import { type RecordOptions, record, withRecordArguments } from "./record.js";

async function createPattern(
  name: string,
  words: string[],
  options: PlaceOptions & RecordOptions,
): Promise<void> {
  const pith = openPith();
  const recording = await record(pith, words, options);
  if (!recording) throw new Error(`give a run to record: pith pattern new ${name} -- CMD…, or --from RUN_ID`);

  const place = placeOf(pith, name, options);
  const path = patternPath(place, name);
  const isNew = !existsSync(path);
  if (isNew) writeInto(place, path, draftPattern(name, recording));
  const inUse = await asInUse(pith, place);
  const sample = saveSample(place, name, recording, new Registry(inUse.alongside));
  updateDisplays(place, [basename(sample)], inUse).forEach(notice);

  print(`Recorded ${shownPath(sample)} (exit ${recording.exitCode}). Read it before you share it.\n`);
  if (isNew) print(`Drafted ${shownPath(path)}. ${howToActivate(place)}\n`);
  else print(`Kept ${shownPath(path)} as it is.\n`);
  print(`Next: pith pattern explain ${basename(sample)}, edit the pattern, and run pith pattern test.\n`);
}

export function defineNew(command: Command): void {
  command.argument("<name>", "the pattern; if it exists, only a sample is added", parsePatternName);
  withPlaceOptions(withRecordArguments(command)).action(createPattern);
}
