import type { Installation } from "@pith/runtime/internal";
import { bundledPacks } from "./bundled-packs.js";
import type * as Engine from "./bundles/engine.js";
import type * as Settings from "./bundles/settings.js";
import type * as Windows from "./bundles/windows.js";
import { bundlePath, DIST, loadBundle } from "./load.js";
import { compileCached } from "./pattern-cache.js";

/** Each large part is a file of its own, which is loaded only by a run that needs it. */
export const INSTALLATION: Installation = {
  folders: [DIST],
  bundledPacks,
  scriptPath: bundlePath,
  startEngine: (...args) => loadBundle<typeof Engine>("engine").startEngine(...args),
  parseSettings: (...args) => loadBundle<typeof Settings>("settings").parseSettings(...args),
  spawnOnWindows: (...args) => loadBundle<typeof Windows>("windows").spawnOnWindows(...args),
  makerOfPipe: (fd) => loadBundle<typeof Windows>("windows").makerOfPipe(fd),
  compilePatterns: compileCached,
};
