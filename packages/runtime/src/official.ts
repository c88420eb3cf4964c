import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { UnknownTool } from "@pith/store";
import type { Installation } from "./installation.js";
import type { LoadedRegistry } from "./registry/load.js";

export interface UnknownToolAdvice extends UnknownTool {
  /** Official packs that know the tool, and are not installed or are disabled. */
  readonly packs: readonly string[];
}

/** The command's build writes this index from the official packs' sources. */
function packsByProgramOf({ folders }: Installation): Map<string, string[]> {
  const index = folders.map((folder) => join(folder, "official-programs.json")).find(existsSync);
  return new Map(index === undefined ? [] : Object.entries(JSON.parse(readFileSync(index, "utf8"))));
}

export function officialPacks(installation: Installation): string[] {
  return [...packsByProgramOf(installation).values()].flat();
}

export function adviseOn(
  installation: Installation,
  tools: readonly UnknownTool[],
  { packs }: LoadedRegistry,
): UnknownToolAdvice[] {
  const packsByProgram = packsByProgramOf(installation);
  const inUse = new Set(packs.filter(({ enabled }) => enabled).map(({ name }) => name));
  return tools.map((unknown) => {
    const known = packsByProgram.get(unknown.tool) ?? [];
    return { ...unknown, packs: known.filter((name) => !inUse.has(name)) };
  });
}
