import { join } from "node:path";

/** The folder of the built files. All of them are in it, whichever one this code is part of. */
export const DIST = import.meta.dirname;

export function bundlePath(name: string): string {
  return join(DIST, `${name}.cjs`);
}

/** Loads the file built from `bundles/NAME.ts`. The bundler cannot see through this, which is the point. */
export function loadBundle<Exports>(name: string): Exports {
  return require(bundlePath(name)) as Exports;
}
