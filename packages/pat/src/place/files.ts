import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";

/** A folder that holds `patterns/` and `samples/`. */
export interface Place {
  readonly kind: "pack" | "project" | "user";
  readonly folder: string;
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

/** Relative when the path is below the current folder. */
export function shownPath(path: string): string {
  const below = relative(process.cwd(), path);
  return below === "" || below.startsWith("..") ? path : below;
}
