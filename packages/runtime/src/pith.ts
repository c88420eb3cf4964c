import type { Command } from "@pith/core";
import type { PathRequest, Recalled, RecalledPath, RecallRequest } from "@pith/store";
import { type Captured, type Condensed, condenseCaptured } from "./condense/captured.js";
import { recallAndCount, recallPathAndCount } from "./recall.js";
import type { LoadedRegistry } from "./registry/load.js";
import type { RunOptions, RunResult } from "./run/run.js";
import type { Setup } from "./setup.js";

/** pith as the user set it up, seen from one folder. */
export interface Pith extends Setup {
  /** The packs and patterns in use now. Pass its `registry` to `classify` or to compaction. */
  loadRegistry(): Promise<LoadedRegistry>;
  /** Condenses and stores output that someone else captured. */
  condense(captured: Captured): Promise<Condensed>;
  /** Runs a command with no input, and condenses and stores its output. A string is a shell line. */
  run(command: Command, options?: RunOptions): Promise<RunResult>;
  /** What `pith recall` prints. Throws a `StoreError` for a request that cannot be served. */
  recall(request: RecallRequest): Recalled;
  /** What `pith recall --path` prints. Throws a `StoreError` for a request that cannot be served. */
  recallPath(request: PathRequest): RecalledPath;
}

export function createPith(setup: Setup): Pith {
  return {
    ...setup,
    loadRegistry: async () => (await import("./registry/load.js")).loadRegistry(setup),
    condense: (captured) => condenseCaptured(setup, captured),
    run: async (command, options) => (await import("./run/run.js")).runCommand(setup, command, options),
    recall: (request) => recallAndCount(setup, request),
    recallPath: (request) => recallPathAndCount(setup, request),
  };
}
