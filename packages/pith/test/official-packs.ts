import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readSample, sampleNames } from "@pith/pat/tester";

const packages = fileURLToPath(new URL("../..", import.meta.url));

export const officialPacks = readdirSync(packages)
  .filter((name) => name.startsWith("pack-"))
  .map((name) => {
    const folder = join(packages, name);
    const pack = JSON.parse(readFileSync(join(folder, "dist", "pack.json"), "utf8"));
    return { name, pack, samples: sampleNames(folder).map((sample) => readSample(folder, sample)) };
  });

export const recordedSamples = officialPacks.flatMap(({ samples }) => samples);
