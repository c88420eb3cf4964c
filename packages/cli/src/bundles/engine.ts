// Loaded once a run turns out to need reading: its output is large, or it failed.
import { setFlagsFromString } from "node:v8";
import { type Command, type Condenser, createCondenser, type Limits } from "@pith/core";
import type { Context } from "../context.js";
import { loadRegistry } from "../registry/index.js";

export interface Engine {
  readonly condenser: Condenser;
  readonly notices: readonly string[];
}

/** Call it last: once a flag has changed, whatever is loaded next can no longer use its saved bytecode. */
function tuneV8(): void {
  // An agent that loads pith into its own process may not run on V8.
  if (process.versions.bun) return;
  // A pattern's regex that backtracks too much is run again on V8's linear engine.
  setFlagsFromString("--enable-experimental-regexp-engine-on-excessive-backtracks");
  // Nearly every regex here runs more than once, so interpreting it first only compiles it twice.
  setFlagsFromString("--no-regexp-tier-up");
  // Most runs are read before optimised code could be ready, and making it takes as long as the reading.
  setFlagsFromString("--interrupt-budget=2000000");
}

export function startEngine(context: Context, command: Command, limits: Limits): Engine {
  const { registry, notices } = loadRegistry(context);
  tuneV8();
  return {
    condenser: createCondenser({ command, cwd: context.cwd, limits }, registry),
    notices,
  };
}
