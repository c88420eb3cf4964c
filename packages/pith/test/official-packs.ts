import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack, readSources } from "@pith/pat";
import { readSample, sampleNames } from "@pith/pat/tester";

const packs = fileURLToPath(new URL("../../packs", import.meta.url));

export const officialPacks = readdirSync(packs).map((name) => {
  const folder = join(packs, name);
  const pack = compilePack(`@pith/pack-${name}`, readSources(folder));
  return { name, pack, samples: sampleNames(folder).map((sample) => readSample(folder, sample)) };
});

export const recordedSamples = officialPacks.flatMap(({ samples }) => samples);
