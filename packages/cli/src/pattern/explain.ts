import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { explain, Registry, type Run } from "@pith/core";
import { readSample, sampleNames } from "@pith/pat/tester";
import { chooseRun, findRun } from "@pith/store";
import type { Command } from "commander";
import { type Context, loadContext } from "../context.js";
import { notice, print, printJson } from "../print.js";
import { loadRegistry } from "../registry/index.js";
import { describeExplanation } from "./explanation.js";
import { placesFor } from "./place.js";
import { captureRun, storedRun } from "./record.js";
import { compileFolder } from "./samples.js";

interface Options {
  readonly all?: true;
  readonly json?: true;
}

interface Subject {
  readonly run: Run;
  readonly registry: Registry;
}

/** A sample is read as the tester reads it: with its own folder's patterns, trusted or not. */
function findSample(context: Context, target: string): Subject | undefined {
  const path = resolve(target);
  const name = basename(path);
  const places = placesFor(context);
  const home = places.find(({ folder }) => sampleNames(folder).includes(target))?.folder;
  const folder = existsSync(join(path, "sample.json")) ? dirname(dirname(path)) : home;
  if (folder === undefined) return undefined;
  const origin = places.find((place) => place.folder === folder)?.kind ?? "pack";
  return { run: readSample(folder, name), registry: new Registry().register(compileFolder(folder), origin) };
}

function withPatternsInUse(context: Context, run: Run): Subject {
  const { registry, notices } = loadRegistry(context);
  [...context.notices, ...notices].forEach(notice);
  return { run: { ...run, limits: context.config.limits }, registry };
}

async function chooseSubject(context: Context, words: readonly string[]): Promise<Subject> {
  // Commander drops the `--`, which alone tells a command of one word from a sample's name.
  const isCommand = words.length > 0 && process.argv.at(-words.length - 1) === "--";
  if (isCommand) return withPatternsInUse(context, await captureRun(context, words));
  if (words.length > 1) throw new Error("put a command after --: pith pattern explain -- CMD…");
  const [target = chooseRun(context.store, undefined).id] = words;
  const sample = findSample(context, target);
  if (sample) return sample;
  if (findRun(context.store, target)) return withPatternsInUse(context, storedRun(context, target));
  throw new Error(`${target} is neither a sample nor a stored run (pith runs lists those)`);
}

async function explainSubject(words: string[], { all, json }: Options): Promise<void> {
  const { run, registry } = await chooseSubject(loadContext(), words);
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
