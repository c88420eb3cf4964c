// Builds each official pack's dist/pack.json. Starting a process for each would take far longer than the compiling.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { buildPack, PatError } from "../packages/pat/dist/index.js";

const packs = join(import.meta.dirname, "../packages/packs");

for (const name of readdirSync(packs)) {
  try {
    buildPack(join(packs, name));
  } catch (error) {
    if (!(error instanceof PatError)) throw error;
    console.error(`In packages/packs/${name}:\n${error.message}`);
    process.exitCode = 1;
  }
}
