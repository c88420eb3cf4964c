import { formatTable } from "@pith/store";
import type { Command } from "commander";
import { loadContext } from "../context.js";
import { notice, print, printJson } from "../print.js";
import { loadRegistry } from "../registry/index.js";

function list({ json }: { readonly json?: true }): void {
  const context = loadContext();
  const { registry, packs, notices } = loadRegistry(context);
  [...context.notices, ...notices].forEach(notice);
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
