// Loaded once a run turns out to need reading: its output is large, or it failed.
import { dirname } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Command, type Condenser, createCondenser, type Limits } from "@pith/core";
import type { Context } from "../context.js";
import { DIST } from "../load.js";
import { loadRegistry } from "../registry/index.js";

export interface Engine {
  readonly condenser: Condenser;
  readonly notices: readonly string[];
}

/** False inside an agent that has loaded pith as a plugin: what suits one short run would slow all its own code. */
function isOwnProcess(): boolean {
  return require.main !== undefined && dirname(require.main.path) === dirname(DIST);
}

/** Call it last: once a flag has changed, whatever is loaded next can no longer use its saved bytecode. */
function tuneV8(isLong: boolean): void {
  // An agent that loads pith into its own process may not run on V8.
  if (process.versions.bun) return;
  // A pattern's regex that backtracks too much is run again on V8's linear engine.
  setFlagsFromString("--enable-experimental-regexp-engine-on-excessive-backtracks");
  if (!isOwnProcess()) return;
  // Nearly every regex here runs more than once, so interpreting it first only compiles it twice.
  setFlagsFromString("--no-regexp-tier-up");
  if (isLong) return;
  // A short run is read before optimised code could be ready, and making it takes as long as the reading.
  setFlagsFromString("--no-turbofan");
  // Its functions run too few times to earn their inline caches, and are quicker with them from the first call.
  setFlagsFromString("--no-lazy-feedback-allocation");
}

export function startEngine(context: Context, command: Command, limits: Limits, isLong: boolean): Engine {
  const { registry, notices } = loadRegistry(context);
  tuneV8(isLong);
  return {
    condenser: createCondenser({ command, cwd: context.cwd, limits }, registry),
    notices,
  };
}
