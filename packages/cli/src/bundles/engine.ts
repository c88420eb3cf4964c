// Loaded once a run turns out to need reading: its output is large, or it failed.
import { setFlagsFromString } from "node:v8";
import { type Command, type Condenser, createCondenser, describeCommand, type Limits } from "@pith/core";
import type { Context } from "../context.js";
import { loadRegistry } from "../registry/index.js";

export interface Engine {
  readonly condenser: Condenser;
  readonly description: ReturnType<typeof describeCommand>;
  readonly notices: readonly string[];
}

export function startEngine(context: Context, command: Command, limits: Limits): Engine {
  // A pattern's regex that backtracks too much is run again on V8's linear engine.
  setFlagsFromString("--enable-experimental-regexp-engine-on-excessive-backtracks");
  const { registry, notices } = loadRegistry(context);
  return {
    condenser: createCondenser({ command, cwd: context.cwd, limits }, registry),
    description: describeCommand(command, registry),
    notices,
  };
}
