import type { RegisteredPattern } from "@pith/core";
import { formatTable } from "@pith/store";
import type { Command } from "commander";
import { notice, print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";
import { commandsOf } from "./explanation.js";

const COMMANDS_WIDTH = 60;

/** A pack's name, or the file that holds a pattern's first rule. */
function sourceOf({ origin, pack, pattern }: RegisteredPattern): string {
  if (origin === "pack" || origin === "built-in") return pack;
  return pattern.rules[0]?.at.replace(/:\d+$/, "") ?? pack;
}

function appliesTo({ pattern }: RegisteredPattern): string {
  const commands = commandsOf(pattern);
  if (commands.length > COMMANDS_WIDTH) return `${commands.slice(0, COMMANDS_WIDTH - 1)}…`;
  return commands || (pattern.detect ? "(detected in the output)" : "");
}

async function list({ json }: { readonly json?: true }): Promise<void> {
  const { registry, notices } = await openPith().loadRegistry();
  notices.forEach(notice);
  const { patterns, issues } = registry;
  if (json) {
    const describe = (entry: RegisteredPattern): object => {
      const { name, category, commands = [] } = entry.pattern;
      return { name, origin: entry.origin, from: sourceOf(entry), category, commands };
    };
    printJson(patterns.map(describe));
    return;
  }
  const rows = patterns.map((entry) => [entry.pattern.name, entry.origin, sourceOf(entry), appliesTo(entry)]);
  const overridden = issues.filter(({ kind }) => kind === "overridden").map(({ message }) => message);
  print(
    `${[...formatTable([["Pattern", "Origin", "From", "Commands"], ...rows]), ...overridden].join("\n")}\n`,
  );
}

export function defineList(command: Command): void {
  command.option("--json", "print the list as JSON").action(list);
}
