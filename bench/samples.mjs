import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./workbench.mjs";

/** The runs of real tools that the official packs have recorded. */
export function* samples() {
  const packs = join(ROOT, "packages/packs");
  for (const pack of readdirSync(packs)) {
    const folder = join(packs, pack, "samples");
    for (const name of existsSync(folder) ? readdirSync(folder) : []) {
      const sample = JSON.parse(readFileSync(join(folder, name, "sample.json"), "utf8"));
      yield { facts: [], ...sample, pack, file: join(folder, name, "output.txt") };
    }
  }
}
