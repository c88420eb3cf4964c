import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { compilePack, PatError } from "@pith/compiler";
import { type Explanation, explain, type Pack, Registry } from "@pith/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { readSources } from "../pack-folder.js";
import { readSample, type Sample, sampleNames } from "./sample.js";
import { checkVariants } from "./variants.js";

export { readSample, type Sample, sampleNames };

export interface TestOptions {
  /** Write each sample's `display.txt` instead of comparing with it. */
  readonly update?: boolean;
  /** Other compiled packs to have on, as a user would. */
  readonly alongside?: readonly unknown[];
}

export interface SampleResult {
  readonly name: string;
  /** Empty when the sample passes. */
  readonly failures: readonly string[];
}

const SHOWN_WHOLE = "(shown whole)\n";

function collapseSpaces(text: string): string {
  return text.replace(/[ \t]+/g, " ");
}

function checkPatterns({ expect }: Sample, { patterns, classification }: Explanation, pack: Pack): string[] {
  const own = patterns.filter((pattern) => pattern.pack === pack.name);
  if (expect === "foreign") {
    return own.filter(({ claimedLines }) => claimedLines > 0).map(({ name }) => `${name} claims lines of it`);
  }
  if (own.length === 0) return ["no pattern of the pack applies to it"];
  const disagreeing = own.filter(({ checksHold }) => !checksHold && expect === "read");
  return [...classification.notices, ...disagreeing.map(({ name }) => `a check of ${name} does not hold`)];
}

function checkFacts(
  { facts, exitCode, expect }: Sample,
  { classification }: Explanation,
  display: string,
): string[] {
  const isFailure = exitCode !== 0 && classification.verdict === "failed" && expect !== "foreign";
  if (isFailure && facts.length === 0) return ["a failing sample needs `facts` that its display must keep"];
  return facts
    .filter((fact) => !collapseSpaces(display).includes(collapseSpaces(fact)))
    .map((fact) => `lost the fact: ${fact}`);
}

function checkDisplay({ displayPath }: Sample, display: string, update: boolean): string[] {
  if (update) writeFileSync(displayPath, display);
  if (!existsSync(displayPath)) return ["it has no display.txt yet; run the test with --update"];
  const expected = new TextDecoder().decode(readFileSync(displayPath)).replaceAll("\r\n", "\n");
  if (expected.trimEnd() === display.trimEnd()) return [];
  const options = { headerOptions: FILE_HEADERS_ONLY };
  return [
    `the display changed:\n${createTwoFilesPatch("expected", "actual", expected, display, "", "", options)}`,
  ];
}

/** Every way in which `pack` fails one sample. */
export function checkSample(
  sample: Sample,
  pack: Pack,
  { update = false, alongside = [] }: TestOptions = {},
): string[] {
  const registry = new Registry(alongside).register(pack, "user");
  const { command, exitCode, limits } = sample;
  const read = (output: string | Buffer): Explanation =>
    explain({ command, exitCode, limits, output }, registry);
  const explanation = read(sample.output);
  const { condensed, classification } = explanation;
  return [
    ...checkPatterns(sample, explanation, pack),
    ...checkFacts(sample, explanation, condensed ?? classification.display),
    ...checkDisplay(sample, condensed ?? SHOWN_WHOLE, update),
    ...(sample.expect === "foreign" ? [] : checkVariants(sample.output.toString(), explanation, read)),
  ];
}

/** Compiles `patterns/*.pat` in `folder`, and tests them on each of `samples/*`. */
export function testPack(folder: string, options: TestOptions = {}): SampleResult[] {
  const pack = compilePack(basename(resolve(folder)), readSources(folder));
  return sampleNames(folder).map((name) => {
    try {
      return { name, failures: checkSample(readSample(folder, name), pack, options) };
    } catch (error) {
      if (error instanceof PatError) return { name, failures: [error.message] };
      throw error;
    }
  });
}
