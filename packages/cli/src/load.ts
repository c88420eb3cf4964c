import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The folder of the built files. All of them are in it, whichever one this code is part of. */
export const DIST = import.meta.dirname;

const loaded = new Map<string, unknown>();

export function bundlePath(name: string): string {
  return join(DIST, `${name}.cjs`);
}

/** The build leaves V8's bytecode beside some bundles. A Node that cannot use it compiles the source. */
function evaluate(path: string): unknown {
  if (process.versions.bun || !existsSync(`${path}.v8`)) return require(path);
  // scripts/bytecode.mjs must wrap the source in the same words.
  const source = `(function (module, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n})`;
  const script = new Script(source, { filename: path, cachedData: readFileSync(`${path}.v8`) });
  const bundle = { exports: {} };
  script.runInThisContext()(bundle, require, path, DIST);
  return bundle.exports;
}

/** Loads the file built from `bundles/NAME.ts`. The bundler cannot see through this, which is the point. */
export function loadBundle<Exports>(name: string): Exports {
  if (!loaded.has(name)) loaded.set(name, evaluate(bundlePath(name)));
  return loaded.get(name) as Exports;
}
