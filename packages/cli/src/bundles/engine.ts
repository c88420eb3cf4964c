// Loaded once a run turns out to need reading: its output is large, or it failed.
import { type Condenser, createCondenser, type Replay, type RunStart } from "@pith/core";
import type { Context } from "../context.js";
import { loadRegistry } from "../registry/index.js";

export interface Engine {
  readonly condenser: Condenser;
  readonly notices: readonly string[];
}

/** The engine has read all that `replay` gives when this returns. */
export function startEngine(context: Context, start: RunStart, replay: Replay): Engine {
  const { registry, notices } = loadRegistry(context);
  const condenser = createCondenser(start, registry, replay);
  for (const chunk of replay()) condenser.write(chunk);
  return { condenser, notices };
}
