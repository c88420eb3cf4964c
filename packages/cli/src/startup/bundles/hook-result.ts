// All that a hook needs, beside the engine, to condense a tool's result.
import { createResultServices, type ResultServices } from "@pith/agents/hook-services";
import { condenseCaptured, loadSetup } from "@pith/runtime/internal";
import { INSTALLATION } from "../installation.js";
import { loadBundle } from "../load.js";
import type * as Engine from "./engine.js";

export function resultServices(deadline: number, debug: (message: string) => void): ResultServices {
  const engine = loadBundle<typeof Engine>("engine");
  return createResultServices(
    (options) => {
      const setup = loadSetup(INSTALLATION, options);
      return {
        config: setup.config,
        loadRegistry: async () => engine.loadRegistry(setup),
        condense: (captured) => condenseCaptured(setup, { ...captured, deadline }),
      };
    },
    engine.decideReading,
    debug,
  );
}
