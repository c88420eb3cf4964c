import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Pack } from "@pith/core";
import type { Folders } from "@pith/store";

/** `@scope/pack-cargo` or `pith-pack-cargo`. Only these names are opened, to keep the search quick. */
export const PACK_NAME = /^(?:@[^/]+\/(?:pith-)?|pith-)pack-[^/]+$/;

export interface FoundPack {
  /** The npm package's name. */
  readonly name: string;
  /** The compiled JSON. */
  readonly file: string;
  /**
   * `project`: named in its package.json. `added`: by `pith pack add`. `installed`: beside the command.
   * `bundled`: part of it.
   */
  readonly source: "project" | "added" | "installed" | "bundled";
  /** Loads the pack faster than reading its file would. */
  readonly load?: () => Pack;
}

/** Where this copy of pith has its own packs. */
export interface PackPlaces {
  /** The folders of pith's own built files. Packs that are installed beside them need no trust. */
  readonly folders: readonly string[];
  /** The packs that ship inside the command. */
  bundledPacks(): FoundPack[];
}

/** A folder that cannot be read holds nothing. */
export function namesIn(folder: string): string[] {
  try {
    return existsSync(folder) ? readdirSync(folder).sort() : [];
  } catch {
    return [];
  }
}

/**
 * Reads package.json, or returns an empty object. Only a regular file is read, since a device or a pipe would
 * never end.
 */
function manifestIn(folder: string): Record<string, Record<string, unknown> | undefined> {
  const path = join(folder, "package.json");
  try {
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
    return (isFile && JSON.parse(new TextDecoder().decode(readFileSync(path)))) || {};
  } catch {
    return {};
  }
}

/** Where a package's manifest says that its compiled pack is. Absent when the package is no pack. */
export function packFileIn(folder: string): string | undefined {
  const path = manifestIn(folder).pith?.pack;
  return typeof path === "string" ? join(folder, path) : undefined;
}

function packsAmong(names: readonly string[], nodeModules: string, source: FoundPack["source"]): FoundPack[] {
  return names
    .filter((name) => PACK_NAME.test(name))
    .flatMap((name) => {
      const file = packFileIn(join(nodeModules, name));
      return file === undefined ? [] : { name, file, source };
    });
}

function packageNamesIn(nodeModules: string): string[] {
  return namesIn(nodeModules).flatMap((name) =>
    name.startsWith("@") ? namesIn(join(nodeModules, name)).map((inner) => `${name}/${inner}`) : name,
  );
}

/**
 * The `node_modules` folders that hold the command itself. Packs there need no trust: whoever installed them
 * chose the command too.
 */
function enclosingNodeModules(folder: string): string[] {
  if (folder === dirname(folder)) return [];
  const above = enclosingNodeModules(dirname(folder));
  return basename(folder) === "node_modules" ? [folder, ...above] : above;
}

function nodeModulesOf({ folders }: PackPlaces): string[] {
  return [...new Set(folders.flatMap(enclosingNodeModules))];
}

function installedPacks(installation: PackPlaces): FoundPack[] {
  return nodeModulesOf(installation).flatMap((folder) =>
    packsAmong(packageNamesIn(folder), folder, "installed"),
  );
}

/** A package's name has no `+`, so that can stand for its slash. */
export function addedPackFile({ data }: Folders, name: string): string {
  return join(data, "packs", `${name.replace("/", "+")}.json`);
}

function addedPacks(folders: Folders): FoundPack[] {
  return namesIn(join(folders.data, "packs"))
    .filter((file) => file.endsWith(".json"))
    .map((file) => basename(file, ".json").replace("+", "/"))
    .map((name) => ({ name, file: addedPackFile(folders, name), source: "added" }));
}

/**
 * The packs that a project's package.json names. If the project also installed the command, they count as
 * `installed` instead.
 */
export function projectPacks(root: string, installation: PackPlaces): FoundPack[] {
  const { dependencies, devDependencies, optionalDependencies } = manifestIn(root);
  const names = Object.keys({ ...dependencies, ...devDependencies, ...optionalDependencies }).sort();
  const nodeModules = join(root, "node_modules");
  const packs = packsAmong(names, nodeModules, "project");
  return packs.length > 0 && nodeModulesOf(installation).includes(realpathSync(nodeModules)) ? [] : packs;
}

/** The packs that need no trust. Of several with one name, the first wins. */
export function userPacks(folders: Folders, installation: PackPlaces): FoundPack[] {
  return [...addedPacks(folders), ...installedPacks(installation), ...installation.bundledPacks()];
}
