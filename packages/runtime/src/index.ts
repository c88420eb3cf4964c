import { libraryInstallation } from "./library.js";
import { createPith, type Pith } from "./pith.js";
import { loadSetup, type SetupOptions } from "./setup.js";

export type { Captured, Condensed } from "./condense/captured.js";
export type { LoadedRegistry } from "./registry/load.js";
export type { RunOptions, RunResult } from "./run/run.js";
export type { Pith, SetupOptions };

/** Never throws and writes nothing. A mistake in the configuration is skipped, and named in `notices`. */
export function openPith(options: SetupOptions = {}): Pith {
  return createPith(loadSetup(libraryInstallation(options.env ?? process.env), options));
}
