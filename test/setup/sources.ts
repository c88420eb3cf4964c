import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

function aliasesOf(folder: string) {
  const { name, exports = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return Object.entries(exports).flatMap(([subpath, { default: built }]) => {
    if (!built) return [];
    const source = join(folder, built.replace("dist", "src").replace(/\.js$/, ".ts"));
    return { find: new RegExp(`^${name}${subpath.slice(1)}$`), replacement: source };
  });
}

/** Each entry of each package, resolved to its source, so that tests need no build. */
export const SOURCE_ALIASES = readdirSync(join(ROOT, "packages"))
  .map((name) => join(ROOT, "packages", name))
  .filter((folder) => existsSync(join(folder, "package.json")))
  .flatMap(aliasesOf);
