import { createPith, loadSetup, type Pith, type SetupOptions } from "@pith/runtime/internal";
import { INSTALLATION } from "./installation.js";

/** The runtime's `openPith`, loading its parts as the command does. */
export function openPith(options?: SetupOptions): Pith {
  return createPith(loadSetup(INSTALLATION, options));
}
