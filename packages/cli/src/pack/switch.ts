// Enables and disables packs, by editing one list in the user's configuration.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Command } from "commander";
import { applyEdits, modify } from "jsonc-parser";
import { parseSettings } from "../bundles/settings.js";
import { CONFIG_FILE } from "../config/config.js";
import { loadContext } from "../context.js";
import { notice, print } from "../print.js";
import { loadRegistry } from "../registry/index.js";
import { resolvePackName } from "./names.js";

function disabledIn(text: string, path: string): readonly string[] {
  const parsed = parseSettings(Buffer.from(text), "user");
  if (parsed.mistakes.length > 0) throw new Error(`${path} was not changed: ${parsed.mistakes.join("; ")}`);
  return parsed.settings.packs?.disabled ?? [];
}

/** Comments, other settings, the BOM and the line ends stay as they are. */
function withDisabled(text: string, names: readonly string[]): string {
  const body = text.replace(/^\ufeff/, "");
  const formattingOptions = { insertSpaces: !/^\t/m.test(body), tabSize: 2 };
  const edited = applyEdits(body, modify(body, ["packs", "disabled"], names, { formattingOptions }));
  return text.slice(0, text.length - body.length) + edited;
}

function switchPacks(given: readonly string[], isAll: boolean, enable: boolean): void {
  const context = loadContext();
  const path = join(context.store.folders.config, CONFIG_FILE);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "{}\n";
  const before = disabledIn(text, path);
  const known = [...new Set([...loadRegistry(context).packs.map(({ name }) => name), ...before])];
  const names = isAll ? known : given.map((word) => resolvePackName(word, known));
  const after = enable ? before.filter((name) => !names.includes(name)) : [...new Set([...before, ...names])];
  if (after.length !== before.length) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(path, withDisabled(text, after), { mode: 0o600 });
  }
  print(`${enable ? "Enabled" : "Disabled"} ${isAll ? `all packs (${names.length})` : names.join(", ")}\n`);

  const stillOff = enable ? loadContext().config.packs.disabled.filter((name) => names.includes(name)) : [];
  if (stillOff.length > 0) notice(`this project's configuration still disables ${stillOff.join(", ")}`);
}

export function defineSwitch(command: Command, enable: boolean): void {
  command
    .argument("[names...]", "package names, or short ones such as cargo")
    .option("--all", "every pack that is found now")
    .action((given: string[], { all = false }: { readonly all?: boolean }) => {
      if (given.length > 0 === all) command.error("error: name some packs, or give --all");
      switchPacks(given, all, enable);
    });
}
