import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { UnknownTool } from "@pith/store";
import type { Installation } from "./installation.js";
import type { LoadedRegistry } from "./registry/load.js";

export interface UnknownToolAdvice extends UnknownTool {
  /** Official packs that know the tool, and are not installed or are disabled. */
  readonly packs: readonly string[];
}

/** Reads an index of the official packs, which the command's build writes. */
function readIndex<Index>({ folders }: Installation, name: string): Index | undefined {
  const path = folders.map((folder) => join(folder, name)).find(existsSync);
  return path === undefined ? undefined : JSON.parse(readFileSync(path, "utf8"));
}

function packsByProgramOf(installation: Installation): Map<string, string[]> {
  const index = readIndex<Record<string, string[]>>(installation, "official-programs.json");
  return new Map(Object.entries(index ?? {}));
}

export function officialPacks(installation: Installation): string[] {
  return readIndex<string[]>(installation, "official-packs.json") ?? [];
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
