import { addPack, messageOf, removePacks } from "@pith/runtime/internal";
import type { Command } from "commander";
import { notice, print, printError } from "../print.js";
import { openPith } from "../startup/open.js";

async function add(specs: string[]): Promise<void> {
  const pith = openPith();
  for (const spec of specs) {
    try {
      const { pack, version } = await addPack(pith, spec);
      const { name, patterns } = pack;
      print(
        `Added ${name}${version ? ` ${version}` : ""}: ${patterns.map((pattern) => pattern.name).join(", ")}\n`,
      );
      if (pith.config.packs.disabled.includes(name))
        notice(`it is disabled; to use it: pith pack enable ${name}`);
    } catch (error) {
      printError(`pith: ${spec} was not added: ${messageOf(error)}\n`);
      process.exitCode = 1;
    }
  }
  (await pith.loadRegistry()).notices.forEach(notice);
}

function remove(given: string[], { all }: { readonly all?: true }, command: Command): void {
  if (given.length > 0 === (all === true)) command.error("error: name some packs, or give --all");
  for (const name of removePacks(openPith(), all ? "all" : given)) print(`Removed ${name}\n`);
}

export function defineAdd(command: Command): void {
  command
    .argument("<specs...>", "a pack's name, a tarball, a folder or a git URL; adding a pack again updates it")
    .action(add);
}

export function defineRemove(command: Command): void {
  command.argument("[names...]").option("--all", "every pack that you added").action(remove);
}
