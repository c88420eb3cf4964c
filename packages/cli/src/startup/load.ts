import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The folder of the built files. All of them are in it, whichever one this code is part of. */
export const DIST = import.meta.dirname;

/** Several bundles hold a copy of this file, and a piece that they share must still be loaded once. */
const shared = globalThis as { pithBundles?: Map<string, unknown> };
shared.pithBundles ??= new Map();
const loaded = shared.pithBundles;

export function bundlePath(name: string): string {
  return join(DIST, `${name}.cjs`);
}

/**
 * The build leaves V8's bytecode beside some bundles, after a copy of the script that it was made from. That script names
 * the Node that ran it, so bytecode of another source or another Node is never used.
 */
function savedBytecode(path: string, script: string): Buffer | undefined {
  if (!existsSync(`${path}.v8`)) return undefined;
  const saved = readFileSync(`${path}.v8`);
  const expected = Buffer.from(script);
  return saved.subarray(0, expected.length).equals(expected) ? saved.subarray(expected.length) : undefined;
}

/** The pieces that bundles share have saved bytecode too. */
function requireInBundle(id: string): unknown {
  const name = /^\.\/(.+)\.cjs$/.exec(id)?.[1];
  return name === undefined ? require(id) : loadBundle(name);
}

function evaluate(path: string): unknown {
  const node = `${process.version} ${process.versions.v8} ${process.platform} ${process.arch}`;
  const script = `(function (module, require, __filename, __dirname) {${readFileSync(path, "utf8")}\n}) // ${node}\n`;
  const bundle = { exports: {} };
  const compiled = new Script(script, { filename: path, cachedData: savedBytecode(path, script) });
  compiled.runInThisContext()(bundle, requireInBundle, path, DIST);
  return bundle.exports;
}

/** Loads the file built from `bundles/NAME.ts`. The bundler cannot see through this, which is the point. */
export function loadBundle<Exports>(name: string): Exports {
  if (!loaded.has(name)) loaded.set(name, evaluate(bundlePath(name)));
  return loaded.get(name) as Exports;
}
