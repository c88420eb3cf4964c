import { readdirSync } from "node:fs";
import { join } from "node:path";
import { compilePack, readSources } from "@pith/pat";

function programsOf(folder) {
  const { patterns } = compilePack(folder, readSources(join("../packs", folder)));
  return new Set(patterns.flatMap(({ commands = [] }) => commands.map(([program]) => program)));
}

/**
 * Maps each program to the official packs that know it. It reads their sources, since the command
 * depends on no pack and so is not built after them.
 */
export function officialPrograms() {
  const index = new Map();
  for (const folder of readdirSync("../packs")) {
    for (const program of programsOf(folder)) {
      index.set(program, [...(index.get(program) ?? []), `@pith/pack-${folder}`]);
    }
  }
  return Object.fromEntries(index);
}
