import { existsSync, readdirSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Command } from "commander";
import { type Place, shownPath, writeInto } from "../pattern/place.js";
import { updateDisplays } from "../pattern/samples.js";
import { print } from "../print.js";
import { PACK_NAME } from "../registry/packs.js";
import { PACKAGE_NAME } from "./manifest.js";
import { SAMPLE_NAME, scaffold } from "./scaffold.js";

function nameFor(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["mine"];
  return `pith-pack-${words.join("-").replace(/^(?:pith-)?pack-/, "")}`;
}

function createPack(given: string, options: { readonly name?: string }): void {
  const folder = resolve(given);
  const { name = nameFor(folder) } = options;
  if (!PACKAGE_NAME.test(name) || !PACK_NAME.test(name)) {
    throw new Error(`${name} would not be found as a pack: use pith-pack-NAME or @scope/pack-NAME`);
  }
  if (existsSync(folder) && readdirSync(folder).some((entry) => entry !== ".git")) {
    throw new Error(`${shownPath(folder)} is not empty`);
  }
  const place: Place = { kind: "pack", folder };
  for (const [path, text] of Object.entries(scaffold(name))) writeInto(place, join(folder, path), text);
  updateDisplays(place, [SAMPLE_NAME]);
  print(`Created ${name} in ${shownPath(folder)}, with a pattern and a sample to replace. In that folder:
  pith pattern new NAME -- CMD…   records your tool, and drafts a pattern
  npm test                        checks the patterns against the samples
  npm pack                        builds a tarball for pith pack add
`);
}

export function defineNew(command: Command): void {
  command
    .argument("<folder>", "a new or empty folder")
    .option("--name <name>", "the npm package's name (default: pith-pack-FOLDER)")
    .action(createPack);
}
