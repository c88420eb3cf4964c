import { existsSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, delimiter, dirname, join, resolve } from "node:path";
import type { Environment } from "@pith/store";
import { startEngine } from "./condense/engine.js";
import { parseSettings } from "./config/parse.js";
import type { Installation } from "./installation.js";
import { compileWhatWorks } from "./registry/compile.js";
import { type FoundPack, namesIn } from "./registry/packs.js";
import { spawnOnWindows } from "./run/windows-spawn.js";

/** The `pith` package, if the running program depends on it. */
function packageOfProgram(): string | undefined {
  try {
    const program = process.argv[1] ? realpathSync(process.argv[1]) : resolve("program");
    return dirname(createRequire(program).resolve("pith/package.json"));
  } catch {
    return undefined;
  }
}

/**
 * Where the `pith` executable may be, given a folder of PATH. On Windows npm makes no link, and puts the
 * package below that folder.
 */
function executablesIn(folder: string): string[] {
  if (process.platform !== "win32") return [join(folder, "pith")];
  const packages = ["pith", "pith-monorepo/packages/pith", "@pith/cli"];
  return packages.map((name) => join(folder, "node_modules", name, "bin/pith.cjs"));
}

function packageOnPath({ PATH, Path }: Environment): string | undefined {
  const paths = (PATH ?? Path ?? "").split(delimiter).flatMap(executablesIn);
  const executables = paths.filter((path) => existsSync(path)).map((path) => realpathSync(path));
  const executable = executables.find((path) => basename(path) === "pith.cjs");
  return executable && dirname(dirname(executable));
}

function packsInside(built: string): FoundPack[] {
  const folder = join(built, "packs");
  const files = namesIn(folder).filter((name) => name.endsWith(".json"));
  return files.map((file) => ({
    name: `@pith/${basename(file, ".json")}`,
    file: join(folder, file),
    source: "bundled",
  }));
}

/** The library loads everything at once, and takes the official packs from the user's `pith` command. */
export function libraryInstallation(env: Environment): Installation {
  const command = packageOfProgram() ?? packageOnPath(env);
  const commandFolders = command ? [join(command, "dist")] : [];
  return {
    folders: [import.meta.dirname, ...commandFolders],
    bundledPacks: () => commandFolders.flatMap(packsInside),
    scriptPath: (name) => join(import.meta.dirname, "background", `${name}.js`),
    startEngine,
    parseSettings,
    spawnOnWindows,
    compilePatterns: compileWhatWorks,
  };
}
