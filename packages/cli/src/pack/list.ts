import { formatTable } from "@pith/store";
import type { Command } from "commander";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";

async function list({ json }: { readonly json?: true }): Promise<void> {
  const pith = openPith();
  const { registry, packs, notices } = await pith.loadRegistry();
  [...pith.notices, ...notices].forEach(notice);
  const listed = packs
    .toSorted((a, b) => a.name.localeCompare(b.name))
    .map(({ name, source, state, enabled, file }) => {
      const inUse = registry.patterns.filter(
        ({ pack, origin }) => enabled && origin === "pack" && pack === name,
      );
      return { name, source, state, file, patterns: inUse.map(({ pattern }) => pattern.name) };
    });
  const rows = listed.map(({ name, source, state, patterns }) => [name, source, state, patterns.join(", ")]);
  if (json) printJson(listed);
  else if (rows.length === 0) print("No pack is installed. pith pack add SPEC installs one.\n");
  else print(`${formatTable([["Pack", "Source", "State", "Patterns"], ...rows]).join("\n")}\n`);
}

export function defineList(command: Command): void {
  command.option("--json", "print the list as JSON").action(list);
}
