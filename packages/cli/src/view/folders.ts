// The sources and samples that the viewer offers.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { readFolder } from "@pith/pat/tester";
import {
  enclosingPack,
  type LoadedRegistry,
  nameOfPatterns,
  type Pith,
  placesFor,
  readManifest,
} from "@pith/runtime/internal";
import type { PatternFolder } from "@pith/viewer";
import { DIST } from "../startup/load.js";

function bundledFolders(): PatternFolder[] {
  const path = join(DIST, "pack-sources.json");
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : [];
}

/** The project's patterns, the user's, and the pack that the user is in, whether or not they are in use. */
function ownFolders(pith: Pith): PatternFolder[] {
  const places = [{}, { project: true } as const, { user: true } as const].flatMap(
    (options) => placesFor(pith, options).all,
  );
  return places.map(({ kind, folder }) => ({
    name: kind === "pack" ? readManifest(folder).name : nameOfPatterns(kind),
    origin: kind,
    path: join(folder, "patterns"),
    ...readFolder(folder),
  }));
}

/** Of a pack from `pith pack add`, only the compiled form is kept. */
function packFolders({ packs }: LoadedRegistry): PatternFolder[] {
  const bundled = bundledFolders();
  return packs.flatMap(({ name, file, source, enabled }): PatternFolder[] => {
    if (!enabled || source === "added") return [];
    if (source === "bundled") return bundled.filter((folder) => folder.name === name);
    const folder = enclosingPack(dirname(file));
    return folder === undefined ? [] : [{ name, origin: "pack", ...readFolder(folder) }];
  });
}

export function patternFolders(pith: Pith, loaded: LoadedRegistry): PatternFolder[] {
  const all = [...ownFolders(pith), ...packFolders(loaded)].filter(({ sources }) => sources.length > 0);
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

export function userPatternsFolder({ store }: Pith): string {
  return join(store.folders.config, "patterns");
}
