import { existsSync, readFileSync } from "node:fs";
import { compilePack } from "@pith/pat";
import { type Ask, draftPattern, type Example, learnPattern } from "@pith/pat/authoring";
import {
  type Place,
  patternPath,
  samplesOf,
  saveSample,
  shownPath,
  updateDisplays,
  writeInto,
} from "@pith/pat/place";
import { readSample, registryFor } from "@pith/pat/tester";
import { messageOf, type Pith, type PlaceOptions } from "@pith/runtime/internal";
import type { Command } from "commander";
import { MODEL_HELP, resolveModel } from "../model.js";
import { wholeNumber } from "../options.js";
import { notice, print, printError } from "../print.js";
import { openPith } from "../startup/open.js";
import { asInUse } from "./installed.js";
import { howToActivate, parsePatternName, placeOf, withPlaceOptions } from "./place.js";
import { masked, type RecordOptions, record, withRecordArguments } from "./record.js";

const LONGEST_ANSWER_TOKENS = 8192;

interface Options extends PlaceOptions, RecordOptions {
  readonly model: string;
  readonly tries: number;
  readonly timeout: number;
  readonly force?: true;
}

async function connect({ model: name, timeout }: Options, { env }: Pith): Promise<Ask> {
  const model = await resolveModel(name, env);
  const { generateText } = await import("ai");
  return async (system, turns) => {
    const abortSignal = AbortSignal.timeout(timeout * 1000);
    try {
      const request = { system, messages: [...turns], maxOutputTokens: LONGEST_ANSWER_TOKENS };
      return (await generateText({ model, abortSignal, ...request })).text;
    } catch (error) {
      throw new Error(`${name}: ${abortSignal.aborted ? `no answer in ${timeout} s` : messageOf(error)}`);
    }
  };
}

/** A sample may have been written or edited by hand, so it is masked again before it is sent. */
function savedExamples(pith: Pith, place: Place, pattern: string): Example[] {
  return samplesOf(place, pattern)
    .map((name) => readSample(place.folder, name))
    .filter(({ expect }) => expect === "read")
    .map(({ name, command, exitCode, output, facts }) => {
      const example = masked({ name, command, exitCode, output: output.toString() }, pith);
      // Drop any fact that masking removed from the output, since it holds a secret.
      return { ...example, facts: facts.filter((fact) => example.output.includes(fact)) };
    });
}

function holdsHandwork(path: string, name: string, examples: readonly Example[]): boolean {
  if (!existsSync(path)) return false;
  const text = readFileSync(path, "utf8");
  return examples.every((example) => draftPattern(name, example) !== text);
}

async function learn(name: string, words: string[], options: Options): Promise<void> {
  const pith = openPith();
  const place = placeOf(pith, name, options);
  const path = patternPath(place, name);
  const saved = savedExamples(pith, place, name);
  if (!options.force && holdsHandwork(path, name, saved)) {
    throw new Error(`${shownPath(path)} is more than a draft; to replace it, add --force`);
  }
  const ask = await connect(options, pith);
  const recording = await record(pith, words, options);
  const recorded = recording ? [{ ...recording, name: "new sample", facts: [] }] : [];
  const [first, ...others] = [...recorded, ...saved];
  if (!first) throw new Error(`${name} has no sample yet: add -- CMD…, or --from RUN_ID`);

  const { tries } = options;
  const source = await learnPattern({
    name,
    examples: [first, ...others],
    tries,
    ask,
    onRejected: (faults, attempt) =>
      printError(`Try ${attempt} of ${tries} is rejected:\n${faults.join("\n")}\n`),
  });
  if (source === undefined) throw new Error("no try gave a pattern that passed, so nothing was written");

  writeInto(place, path, source);
  const inUse = await asInUse(pith, place);
  const learned = registryFor(compilePack(name, [{ file: path, text: source }]), inUse);
  if (recording) saveSample(place, name, recording, learned);
  updateDisplays(place, samplesOf(place, name), inUse).forEach(notice);
  print(`${source}\nWrote ${shownPath(path)}. ${howToActivate(place)}\n`);
}

export function defineLearn(command: Command): void {
  command.argument("<name>", "the pattern; the samples that it already has are used too", parsePatternName);
  withPlaceOptions(withRecordArguments(command))
    .requiredOption("--model <model>", MODEL_HELP)
    .option("--tries <count>", "how many answers to ask for at most", wholeNumber(1, 10), 3)
    .option("--timeout <seconds>", "how long to wait for each answer", wholeNumber(1, 3600), 300)
    .option("--force", "replace a pattern that is more than a draft")
    .action(learn);
}
