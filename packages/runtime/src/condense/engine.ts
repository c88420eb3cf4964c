import { type Condenser, createCondenser, type Replay, type RunStart } from "@pith/core";
import { loadRegistry, type RegistrySetup } from "../registry/load.js";

export interface Engine {
  readonly condenser: Condenser;
  readonly notices: readonly string[];
}

/** The engine has read all that `replay` gives when this returns. */
export function startEngine(setup: RegistrySetup, start: RunStart, replay: Replay): Engine {
  const { registry, notices } = loadRegistry(setup);
  const condenser = createCondenser(start, registry, replay);
  for (const chunk of replay()) condenser.write(chunk);
  return { condenser, notices };
}
