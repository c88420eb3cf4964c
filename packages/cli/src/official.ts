import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { UnknownTool } from "@pith/store";
import { DIST } from "./load.js";
import type { LoadedRegistry } from "./registry/index.js";

export interface UnknownToolAdvice extends UnknownTool {
  /** Official packs that know the tool, and are not installed or are disabled. */
  readonly packs: readonly string[];
}

/** The index behind this is written by the build, from the official packs' sources. */
export function adviseOn(tools: readonly UnknownTool[], { packs }: LoadedRegistry): UnknownToolAdvice[] {
  const index: Record<string, string[]> = JSON.parse(
    readFileSync(join(DIST, "official-programs.json"), "utf8"),
  );
  const packsByProgram = new Map(Object.entries(index));
  const inUse = new Set(packs.filter(({ enabled }) => enabled).map(({ name }) => name));
  return tools.map((unknown) => {
    const known = packsByProgram.get(unknown.tool) ?? [];
    return { ...unknown, packs: known.filter((name) => !inUse.has(name)) };
  });
}
