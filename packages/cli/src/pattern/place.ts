// Patterns are written in one of three places. Each is a folder that holds `patterns/` and `samples/`.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { isPatternName } from "@pith/pat/authoring";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { Context } from "../context.js";
import { packFileIn } from "../registry/packs.js";
import { PROJECT_FOLDER } from "../registry/trust.js";

export interface Place {
  readonly kind: "pack" | "project" | "user";
  readonly folder: string;
}

export interface PlaceOptions {
  readonly project?: true;
  readonly user?: true;
}

const TO_ACTIVATE: Readonly<Record<Place["kind"], string>> = {
  user: "It is active for your next command.",
  project: "To activate it in this project: pith pattern trust",
  pack: "To try the pack on your own commands, add its folder: pith pack add FOLDER",
};

export function enclosingPack(folder: string): string | undefined {
  if (packFileIn(folder) !== undefined) return folder;
  return folder === dirname(folder) ? undefined : enclosingPack(dirname(folder));
}

function projectPlace({ store }: Context): Place {
  return { kind: "project", folder: join(store.project.root, PROJECT_FOLDER) };
}

function userPlace({ store }: Context): Place {
  return { kind: "user", folder: store.folders.config };
}

/** The places that a command reads. The last is the one that it writes to. */
export function placesFor(context: Context, { project, user }: PlaceOptions = {}): Place[] {
  if (project) return [projectPlace(context)];
  if (user) return [userPlace(context)];
  const pack = enclosingPack(context.cwd);
  return pack ? [{ kind: "pack", folder: pack }] : [projectPlace(context), userPlace(context)];
}

/** Where the pattern is, or else where a new one goes. */
export function placeOf(context: Context, name: string, options: PlaceOptions): Place {
  const places = placesFor(context, options);
  return places.find((place) => existsSync(patternPath(place, name))) ?? placeToWrite(context, options);
}

export function placeToWrite(context: Context, options: PlaceOptions): Place {
  return placesFor(context, options).at(-1) ?? userPlace(context);
}

export function withPlaceOptions(command: Command): Command {
  return command
    .addOption(new Option("--project", `use this project's ${PROJECT_FOLDER} folder`).conflicts("user"))
    .option("--user", "use your own patterns, even from inside a pack");
}

export function parsePatternName(name: string): string {
  if (isPatternName(name)) return name;
  throw new InvalidArgumentError(
    "A name starts with a letter, holds letters, digits, - and _, and is not generic.",
  );
}

export function patternPath({ folder }: Place, name: string): string {
  return join(folder, "patterns", `${name}.pat`);
}

/** The user's own files are private. Those of a project or a pack are there to be shared. */
export function writeInto({ kind }: Place, path: string, text: string): void {
  const isPrivate = kind === "user";
  if (!existsSync(dirname(path)))
    mkdirSync(dirname(path), { recursive: true, mode: isPrivate ? 0o700 : 0o777 });
  writeFileSync(path, text, { mode: isPrivate ? 0o600 : 0o666 });
}

export function howToActivate({ kind }: Place): string {
  return TO_ACTIVATE[kind];
}

/** Relative when the path is below the current folder. */
export function shownPath(path: string): string {
  const below = relative(process.cwd(), path);
  return below === "" || below.startsWith("..") ? path : below;
}
