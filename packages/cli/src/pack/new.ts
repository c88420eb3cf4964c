import { basename, resolve } from "node:path";
import { createPack, shownPath } from "@pith/pat/place";
import { PACK_NAME, PACKAGE_NAME } from "@pith/runtime/internal";
import type { Command } from "commander";
import { print } from "../print.js";

function nameFor(folder: string): string {
  const words = basename(folder)
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ["mine"];
  return `pith-pack-${words.join("-").replace(/^(?:pith-)?pack-/, "")}`;
}

function create(given: string, options: { readonly name?: string }): void {
  const folder = resolve(given);
  const { name = nameFor(folder) } = options;
  if (!PACKAGE_NAME.test(name) || !PACK_NAME.test(name)) {
    throw new Error(`${name} would not be found as a pack: use pith-pack-NAME or @scope/pack-NAME`);
  }
  createPack(folder, name);
  print(`Created ${name} in ${shownPath(folder)}, with a pattern and a sample to replace. In that folder:
  pith pattern new NAME -- CMD…   records your tool, and drafts a pattern
  npm test                        checks the patterns against the samples
  npm pack                        builds a tarball for pith pack add
  npm publish                     puts the pack on your npm registry
`);
}

export function defineNew(command: Command): void {
  command
    .argument("<folder>", "a new or empty folder")
    .option("--name <name>", "the npm package's name (default: pith-pack-FOLDER)")
    .action(create);
}
