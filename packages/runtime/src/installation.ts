import type { startEngine } from "./condense/engine.js";
import type { parseSettings } from "./config/parse.js";
import type { PatternSources } from "./registry/load.js";
import type { spawnOnWindows } from "./run/windows-spawn.js";

export type BackgroundScript = "follow" | "reap" | "sweep";

/**
 * What differs between pith as a library and pith as a command. The command starts for every shell line, so it loads the
 * large parts only when a run needs them, and the rest of the runtime reaches those parts only through here.
 */
export interface Installation extends PatternSources {
  /** The file to start Node on. */
  scriptPath(name: BackgroundScript): string;
  readonly startEngine: typeof startEngine;
  readonly parseSettings: typeof parseSettings;
  readonly spawnOnWindows: typeof spawnOnWindows;
  /** On Windows, the file name of the program that made the pipe behind pith's stdout or stderr. */
  makerOfPipe?(fd: number): string | undefined;
}
