import { resolve } from "node:path";
import { buildPack } from "@pith/pat";
import { shownPath } from "@pith/pat/place";
import { enclosingPack, isLeftOutOfPackage, PACK_NAME, readManifest } from "@pith/runtime/internal";
import type { Command } from "commander";
import { asInUse } from "../pattern/installed.js";
import { hasPassed, printResult, testFolder } from "../pattern/test.js";
import { notice, printError } from "../print.js";
import { openPith } from "../startup/open.js";

async function build(given: string | undefined): Promise<void> {
  const folder = given === undefined ? (enclosingPack(process.cwd()) ?? process.cwd()) : resolve(given);
  const manifest = readManifest(folder);
  if (isLeftOutOfPackage(manifest)) {
    throw new Error(`package.json: files leaves out ${manifest.pith.pack}, so npm would publish no pack`);
  }
  const result = testFolder(folder, await asInUse(openPith(), { kind: "pack", folder }));
  if (!hasPassed(result)) {
    printResult(result);
    throw new Error("the pack was not built");
  }
  const { pack, path } = buildPack(folder);
  // Print to stderr, since in a `prepack` script stdout belongs to npm's own output.
  printError(
    `Built ${shownPath(path)} (patterns: ${pack.patterns.length}, samples: ${result.samples.length})\n`,
  );
  if (!PACK_NAME.test(manifest.name)) {
    notice(`only pith pack add will find ${manifest.name}; name it pith-pack-… for npm install to work too`);
  }
}

export function defineBuild(command: Command): void {
  command.argument("[folder]", "the pack (default: the one that you are in)").action(build);
}
