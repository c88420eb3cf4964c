import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PatError, type Source } from "@pith/compiler";
import { decodeOutput } from "@pith/core/internal";
import * as z from "zod/mini";
import { readJson, readSources } from "../pack-folder.js";

const size = z.optional(z.int().check(z.positive()));

const sampleSchema = z.strictObject({
  command: z.string(),
  exitCode: z.int(),
  /** Text that the display must hold. */
  facts: z._default(z.array(z.string().check(z.minLength(1))), []),
  /** `crash`: the tool's totals disagree with what it printed. `foreign`: no pattern of the pack may claim it. */
  expect: z._default(z.enum(["read", "crash", "foreign"]), "read"),
  /** Smaller limits let a short sample show how a long output is cut. */
  limits: z.optional(z.strictObject({ smallThreshold: size, dataBudget: size, displayCap: size })),
});

/** A recorded run: `samples/NAME/` with `sample.json`, `output.txt` and the expected `display.txt`. */
export interface Sample extends z.infer<typeof sampleSchema> {
  readonly name: string;
  readonly output: Buffer;
  readonly displayPath: string;
}

export function readSample(folder: string, name: string): Sample {
  const home = join(folder, "samples", name);
  const outputPath = join(home, "output.txt");
  const description = readJson(join(home, "sample.json"), sampleSchema);
  if (!existsSync(outputPath)) throw new PatError(`${outputPath} is missing`);
  return { ...description, name, output: readFileSync(outputPath), displayPath: join(home, "display.txt") };
}

export function sampleNames(folder: string): string[] {
  const samples = join(folder, "samples");
  const entries = existsSync(samples) ? readdirSync(samples, { withFileTypes: true }) : [];
  const folders = entries.filter((entry) => entry.isDirectory());
  return folders.map(({ name }) => name).sort();
}

/** Skips samples that cannot be read. Reporting those is the tester's job. */
export function readableSamples(folder: string): Sample[] {
  return sampleNames(folder).flatMap((name) => {
    try {
      return readSample(folder, name);
    } catch (error) {
      if (error instanceof PatError) return [];
      throw error;
    }
  });
}

interface TextSample extends Pick<Sample, "name" | "command" | "exitCode" | "limits"> {
  readonly output: string;
}

/** A folder's patterns and samples, as data that JSON can hold. */
export function readFolder(folder: string): { sources: Source[]; samples: TextSample[] } {
  const samples = readableSamples(folder).map(({ name, command, exitCode, limits, output }) => ({
    name,
    command,
    exitCode,
    limits,
    output: decodeOutput(output),
  }));
  return { sources: readSources(folder), samples };
}
