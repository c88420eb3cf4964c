import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

/** Writes `src/generated/NAME` in the package of a script. A file that is current stays untouched, or a watcher would start over. */
export function writeGenerated(scriptUrl, name, text) {
  const folder = new URL("../src/generated/", scriptUrl);
  const file = new URL(name, folder);
  mkdirSync(folder, { recursive: true });
  if (!existsSync(file) || readFileSync(file, "utf8") !== text) writeFileSync(file, text);
}
