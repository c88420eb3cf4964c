// Enables and disables packs, by editing one list in the user's configuration.
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { applyEdits, modify } from "jsonc-parser";
import { CONFIG_FILE } from "../config/config.js";
import { parseSettings } from "../config/parse.js";
import { loadRegistry } from "../registry/load.js";
import type { Setup } from "../setup.js";
import { writeWhole } from "../write-whole.js";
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

/** Enables or disables the packs, and returns their full names. */
export function switchPacks(setup: Setup, given: readonly string[] | "all", enable: boolean): string[] {
  const path = join(setup.store.folders.config, CONFIG_FILE);
  const text = existsSync(path) ? readFileSync(path, "utf8") : "{}\n";
  const before = disabledIn(text, path);
  const known = [...new Set([...loadRegistry(setup).packs.map(({ name }) => name), ...before])];
  const names = given === "all" ? known : given.map((word) => resolvePackName(word, known));
  const after = enable ? before.filter((name) => !names.includes(name)) : [...new Set([...before, ...names])];
  if (after.length !== before.length) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeWhole(path, withDisabled(text, after), 0o600);
  }
  return names;
}
