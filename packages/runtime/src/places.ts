// The folders that patterns are written in.
import { dirname, join } from "node:path";
import { packFileIn } from "./registry/packs.js";
import { PROJECT_FOLDER } from "./registry/trust.js";
import type { Setup } from "./setup.js";

interface Place {
  readonly kind: "pack" | "project" | "user";
  readonly folder: string;
}

export interface PlaceOptions {
  readonly project?: true;
  readonly user?: true;
}

export function enclosingPack(folder: string): string | undefined {
  if (packFileIn(folder) !== undefined) return folder;
  return folder === dirname(folder) ? undefined : enclosingPack(dirname(folder));
}

/** The places to read, and the one that a new pattern goes to. */
export function placesFor(
  { cwd, store }: Setup,
  options: PlaceOptions = {},
): { all: Place[]; forNew: Place } {
  const project: Place = { kind: "project", folder: join(store.project.root, PROJECT_FOLDER) };
  const user: Place = { kind: "user", folder: store.folders.config };
  const only = (place: Place): ReturnType<typeof placesFor> => ({ all: [place], forNew: place });
  if (options.project) return only(project);
  if (options.user) return only(user);
  const pack = enclosingPack(cwd);
  return pack ? only({ kind: "pack", folder: pack }) : { all: [project, user], forNew: user };
}
