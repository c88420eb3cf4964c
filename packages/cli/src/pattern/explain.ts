import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { explain, type Registry, type Run } from "@pith/core";
import { compileFolder } from "@pith/pat/place";
import { readSample, registryFor, sampleNames } from "@pith/pat/tester";
import { type Pith, placesFor, recordRun, storedRun } from "@pith/runtime/internal";
import { chooseRun, findRun } from "@pith/store";
import type { Command } from "commander";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { describeExplanation } from "./explanation.js";
import { asInUse, placeAt } from "./installed.js";

interface Options {
  readonly all?: true;
  readonly json?: true;
}

interface Subject {
  readonly run: Run;
  readonly registry: Registry;
}

/** A sample is read as the tester reads it: with its own folder's patterns, trusted or not, and the installed packs. */
async function findSample(pith: Pith, target: string): Promise<Subject | undefined> {
  const path = resolve(target);
  const name = basename(path);
  const places = placesFor(pith).all;
  const home = places.find(({ folder }) => sampleNames(folder).includes(target))?.folder;
  const folder = existsSync(join(path, "sample.json")) ? dirname(dirname(path)) : home;
  if (folder === undefined) return undefined;
  const inUse = await asInUse(pith, placeAt(pith, folder));
  return { run: readSample(folder, name), registry: registryFor(compileFolder(folder), inUse) };
}

async function withPatternsInUse(pith: Pith, run: Run): Promise<Subject> {
  const { registry, notices } = await pith.loadRegistry();
  [...pith.notices, ...notices].forEach(notice);
  return { run: { ...run, limits: pith.config.limits }, registry };
}

async function chooseSubject(pith: Pith, words: readonly string[]): Promise<Subject> {
  // `--` is all that tells a one-word command from a sample's name. Commander drops it, so look in `process.argv`.
  const isCommand = words.length > 0 && process.argv.at(-words.length - 1) === "--";
  if (isCommand) return withPatternsInUse(pith, await recordRun(pith, words, notice));
  if (words.length > 1) throw new Error("put a command after --: pith pattern explain -- CMD…");
  const [target = chooseRun(pith.store, undefined).id] = words;
  const sample = await findSample(pith, target);
  if (sample) return sample;
  if (findRun(pith.store, target)) return withPatternsInUse(pith, storedRun(pith, target));
  throw new Error(`${target} is neither a sample nor a stored run (pith runs lists those)`);
}

async function explainSubject(words: string[], { all, json }: Options): Promise<void> {
  const { run, registry } = await chooseSubject(openPith(), words);
  const explanation = explain(run, registry);
  explanation.classification.notices.forEach(notice);
  if (json) printJson(explanation);
  else print(describeExplanation(explanation, { run, registry, everyLine: all === true }));
}

export function defineExplain(command: Command): void {
  command
    .usage("[options] [RUN_ID | SAMPLE | -- CMD…]")
    .argument("[target...]", "a stored run (default: the latest), a sample's name or folder, or a command")
    .option("--all", "show every line, not the first few of each stretch")
    .option("--json", "print the explanation as JSON")
    .action(explainSubject);
}
