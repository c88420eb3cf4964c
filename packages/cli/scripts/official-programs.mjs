import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The first word of each alternative on the `command` lines of a `.pat` file. */
function programsIn(source) {
  const lines = source.matchAll(/^\s*command\s+(.+(?:\n\s*\|.+)*)/gm);
  return [...lines].flatMap(([, commands]) =>
    commands.split("|").flatMap((words) => words.match(/[^\s"]+/) ?? []),
  );
}

function patternFiles(pack) {
  const folder = join(pack, "patterns");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(".pat")).map((name) => join(folder, name));
}

/**
 * Maps each program to the official packs that know it. It reads their sources, since the command
 * depends on no pack and so is not built after them.
 */
export function officialPrograms() {
  const index = new Map();
  for (const folder of readdirSync("../packs")) {
    const sources = patternFiles(join("../packs", folder)).map((path) => readFileSync(path, "utf8"));
    for (const program of new Set(sources.flatMap(programsIn))) {
      index.set(program, [...(index.get(program) ?? []), `@pith/pack-${folder}`]);
    }
  }
  return Object.fromEntries(index);
}
