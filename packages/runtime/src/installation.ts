import type { startEngine } from "./condense/engine.js";
import type { parseSettings } from "./config/parse.js";
import type { PatternSources } from "./registry/load.js";
import type { spawnOnWindows } from "./run/windows-spawn.js";

export type BackgroundScript = "follow" | "reap" | "sweep";

/**
 * The parts that the library and the command load differently. The command starts for every shell line, so it loads a
 * large part only when a run needs it. The rest of the runtime must reach those parts through this interface.
 */
export interface Installation extends PatternSources {
  /** The path of a script that pith runs as a background process. */
  scriptPath(name: BackgroundScript): string;
  readonly startEngine: typeof startEngine;
  readonly parseSettings: typeof parseSettings;
  readonly spawnOnWindows: typeof spawnOnWindows;
  /** On Windows, the file name of the program that made the pipe behind pith's stdout or stderr. */
  makerOfPipe?(fd: number): string | undefined;
}
