import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { compilePack } from "@pith/compiler";
import { type Pack, Registry } from "@pith/core";
import { officialPacks } from "../official.js";
import { loadRegistry } from "../registry/load.js";
import { addedPackFile } from "../registry/packs.js";
import { patternFilesIn, readPlainFile } from "../registry/sources.js";
import type { Setup } from "../setup.js";
import { writeWhole } from "../write-whole.js";
import type { Fetched } from "./fetch.js";
import { type Manifest, readJsonFile, readManifest } from "./manifest.js";
import { expandShortName, resolvePackName } from "./names.js";

const HOW_TO_REMOVE = {
  bundled: "is part of this pith; pith pack disable turns it off",
  installed: "is installed beside the command; uninstall it with npm, or use pith pack disable",
  project: "is in this project's package.json; uninstall it there, or use pith pack disable",
} as const;

function packOf({ folder, isBuilt }: Fetched, { name, packFile, pith }: Manifest): Pack {
  const files = isBuilt && existsSync(packFile) ? [] : patternFilesIn(folder);
  const sources = files.map((path) => ({
    file: relative(folder, path),
    text: readPlainFile(path).toString(),
  }));
  const content = sources.length > 0 ? compilePack(name, sources) : readJsonFile(packFile, pith.pack);
  const pack = { ...(content as Pack), name };
  const refusal = new Registry([pack]).issues.find(({ kind }) => kind !== "overridden");
  if (refusal) throw new Error(refusal.message);
  if (pack.patterns.length === 0) throw new Error(`${name} holds no pattern`);
  return pack;
}

/** Only the compiled patterns are kept: no code, and none of the package's dependencies. */
export async function addPack(
  { store, installation }: Setup,
  spec: string,
): Promise<{ pack: Pack; version: string | undefined }> {
  const { fetchPackage } = await import("./fetch.js");
  const scratch = mkdtempSync(join(tmpdir(), "pith-pack-"));
  try {
    const fetched = fetchPackage(expandShortName(spec, officialPacks(installation)), scratch);
    const manifest = readManifest(fetched.folder);
    const pack = packOf(fetched, manifest);
    const path = addedPackFile(store.folders, pack.name);
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeWhole(path, JSON.stringify(pack), 0o600);
    return { pack, version: manifest.version };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/**
 * Removes packs that `addPack` added, and returns their names. If any was not added that way, it throws and
 * removes none.
 */
export function removePacks(setup: Setup, given: readonly string[] | "all"): string[] {
  const { packs } = loadRegistry(setup);
  const added = packs.filter(({ source }) => source === "added");
  const known = packs.map(({ name }) => name);
  const fullName = (word: string): string => {
    const name = resolvePackName(word, known);
    const pack = [...added, ...packs].find((candidate) => candidate.name === name);
    if (pack && pack.source !== "added") throw new Error(`${name} ${HOW_TO_REMOVE[pack.source]}`);
    return name;
  };
  const named = given === "all" ? known : given.map(fullName);
  const removed = added.filter(({ name }) => named.includes(name));
  for (const { file } of removed) rmSync(file);
  return removed.map(({ name }) => name);
}
