import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DIST } from "../load.js";

/** `@scope/pack-cargo` or `pith-pack-cargo`. Only these names are opened, to keep the search quick. */
const PACK_NAME = /^(?:@[^/]+\/(?:pith-)?|pith-)pack-/;

export interface FoundPack {
  /** The npm package's name. */
  readonly name: string;
  /** The compiled JSON. */
  readonly file: string;
  readonly source: "bundled" | "installed";
}

function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).sort() : [];
  } catch {
    return [];
  }
}

/** The pack in an npm package's folder, if its manifest declares one. */
export function packIn(folder: string): FoundPack | undefined {
  try {
    const { name, pith } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return { name, file: join(folder, pith.pack), source: "installed" };
  } catch {
    return undefined;
  }
}

export function packsInNodeModules(folder: string): FoundPack[] {
  return namesIn(folder)
    .flatMap((name) => (name.startsWith("@") ? namesIn(join(folder, name)).map((n) => `${name}/${n}`) : name))
    .filter((name) => PACK_NAME.test(name))
    .flatMap((name) => packIn(join(folder, name)) ?? []);
}

/** Only the `node_modules` folders that hold the command itself: whoever wrote there chose the command too. */
function enclosingNodeModules(folder: string): string[] {
  if (folder === dirname(folder)) return [];
  const above = enclosingNodeModules(dirname(folder));
  return basename(folder) === "node_modules" ? [folder, ...above] : above;
}

function bundledPacks(): FoundPack[] {
  const folder = join(DIST, "packs");
  return namesIn(folder).map((file) => ({
    name: `@pith/${basename(file, ".json")}`,
    file: join(folder, file),
    source: "bundled",
  }));
}

/** Packs installed beside the command, then those bundled with it. The first of a name wins. */
export function findPacks(): FoundPack[] {
  const found = [...enclosingNodeModules(DIST).flatMap(packsInNodeModules), ...bundledPacks()];
  return found.filter((pack, index) => found.findIndex(({ name }) => name === pack.name) === index);
}
