import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { compilePack, PatError } from "@pith/compiler";
import { type Explanation, explain, type Origin, type Pack, Registry } from "@pith/core";
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { readSources } from "../pack-folder.js";
import { failedChecks, keepsFact } from "./checks.js";
import { checkNested } from "./nested.js";
import { readSample, type Sample, sampleNames } from "./sample.js";
import { checkVariants } from "./variants.js";

export { readFolder } from "./sample.js";
export { watchFolders } from "./watch.js";
export { readSample, type Sample, sampleNames };

export interface TestOptions {
  /** Write each sample's `display.txt` instead of comparing with it. */
  readonly update?: boolean;
  /** Other compiled packs to load too, as a user would have them. */
  readonly alongside?: readonly unknown[];
  /**
   * Where the patterns will be used from. Default: `user`. With `pack`, `display.txt` is made without the
   * other packs, since the pack's users will not have the same ones as its author.
   */
  readonly origin?: Exclude<Origin, "built-in">;
}

export interface SampleResult {
  readonly name: string;
  /** Empty when the sample passes. */
  readonly failures: readonly string[];
  /** What goes wrong when another tool runs the sample's command. The sample passes all the same. */
  readonly warnings: readonly string[];
}

const SHOWN_WHOLE = "(shown whole)\n";

/** A registry with the patterns in the same order as in real use. */
export function registryFor(pack: Pack, { alongside = [], origin = "user" }: TestOptions = {}): Registry {
  const registry = new Registry().register(pack, origin);
  for (const other of alongside) registry.register(other);
  return registry;
}

/** Reports each pattern that claims lines when it is alone, but loses them all to other packs. */
function checkRivals(alone: Explanation, inUse: Explanation, pack: Pack): string[] {
  const claims = ({ patterns }: Explanation, name: string): boolean =>
    patterns.some((pattern) => pattern.name === name && pattern.claimedLines > 0);
  const silenced = pack.patterns.filter(({ name }) => claims(alone, name) && !claims(inUse, name));
  return silenced.map(({ name }) => {
    const number = alone.lines.find(({ rule }) => rule?.pattern === name)?.number;
    const rival = inUse.lines.find((line) => line.number === number)?.rule;
    const taker = rival
      ? `: line ${number} goes to a \`${rival.kind}\` of ${rival.pattern} (${rival.at})`
      : "";
    return `beside the installed packs, ${name} claims no line${taker}`;
  });
}

function checkPatterns({ expect }: Sample, { patterns, classification }: Explanation, pack: Pack): string[] {
  const own = patterns.filter((pattern) => pattern.pack === pack.name);
  if (expect === "foreign") {
    return own.filter(({ claimedLines }) => claimedLines > 0).map(({ name }) => `${name} claims lines of it`);
  }
  if (own.length === 0) return ["no pattern of the pack applies to it"];
  return [...classification.notices, ...(expect === "read" ? own.flatMap(failedChecks) : [])];
}

function checkFacts(
  { facts, exitCode, expect }: Sample,
  { classification }: Explanation,
  display: string,
): string[] {
  const isFailure = exitCode !== 0 && classification.verdict === "failed" && expect !== "foreign";
  if (isFailure && facts.length === 0) return ["a failing sample needs `facts` that its display must keep"];
  return facts.filter((fact) => !keepsFact(display, fact)).map((fact) => `lost the fact: ${fact}`);
}

function readDisplay(path: string): string | undefined {
  return existsSync(path) ? new TextDecoder().decode(readFileSync(path)).replaceAll("\r\n", "\n") : undefined;
}

function checkDisplay({ displayPath }: Sample, display: string, update: boolean): string[] {
  // Do not rewrite a file that is up to date, or `--watch` would run again.
  if (update && readDisplay(displayPath) !== display.replaceAll("\r\n", "\n"))
    writeFileSync(displayPath, display);
  const expected = readDisplay(displayPath);
  if (expected === undefined) return ["it has no display.txt yet; run the test with --update"];
  if (expected.trimEnd() === display.trimEnd()) return [];
  const options = { headerOptions: FILE_HEADERS_ONLY };
  return [
    `the display changed:\n${createTwoFilesPatch("expected", "actual", expected, display, "", "", options)}`,
  ];
}

/** Every way in which `pack` fails one sample. */
export function checkSample(sample: Sample, pack: Pack, options: TestOptions = {}): string[] {
  const { update = false, alongside = [], origin } = options;
  const inUse = registryFor(pack, options);
  const { command, exitCode, limits } = sample;
  const read = (output: string | Buffer, registry = inUse): Explanation =>
    explain({ command, exitCode, limits, output }, registry);
  const explanation = read(sample.output);
  const alone = alongside.length > 0 ? read(sample.output, registryFor(pack)) : explanation;
  const { condensed, classification } = explanation;
  return [
    ...(sample.expect === "foreign" ? [] : checkRivals(alone, explanation, pack)),
    ...checkPatterns(sample, explanation, pack),
    ...checkFacts(sample, explanation, condensed ?? classification.display),
    ...checkDisplay(sample, (origin === "pack" ? alone : explanation).condensed ?? SHOWN_WHOLE, update),
    ...(sample.expect === "foreign" ? [] : checkVariants(sample.output.toString(), explanation, read)),
  ];
}

/** Compiles `patterns/*.pat` in `folder`, and tests them on each of `samples/*`. */
export function testPack(folder: string, options: TestOptions = {}): SampleResult[] {
  const pack = compilePack(basename(resolve(folder)), readSources(folder));
  return sampleNames(folder).map((name) => {
    try {
      const sample = readSample(folder, name);
      return { name, failures: checkSample(sample, pack, options), warnings: checkNested(sample, pack) };
    } catch (error) {
      if (error instanceof PatError) return { name, failures: [error.message], warnings: [] };
      throw error;
    }
  });
}
