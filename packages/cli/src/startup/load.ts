import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";

/** The folder of the built files. Every bundle is in it, so the value is the same in all of them. */
export const DIST = import.meta.dirname;

/** The cache is global because several bundles contain a copy of this module, and each bundle must load only once. */
const shared = globalThis as { pithBundles?: Map<string, unknown> };
shared.pithBundles ??= new Map();
const loaded = shared.pithBundles;

export function bundlePath(name: string): string {
  return join(DIST, `${name}.cjs`);
}

/**
 * Returns the V8 bytecode that the build saved for a bundle, if it is still valid. The `.v8` file starts with a copy of
 * the script, which includes the Node version, so bytecode from another source or another Node is never used.
 */
function savedBytecode(path: string, script: string): Buffer | undefined {
  if (!existsSync(`${path}.v8`)) return undefined;
  const saved = readFileSync(`${path}.v8`);
  const expected = Buffer.from(script);
  return saved.subarray(0, expected.length).equals(expected) ? saved.subarray(expected.length) : undefined;
}

/** Loads shared chunks through `loadBundle`, so that they use their saved bytecode too. */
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

/** Loads the file built from `bundles/NAME.ts`. Unlike an import, this keeps the bundler from inlining it. */
export function loadBundle<Exports>(name: string): Exports {
  if (!loaded.has(name)) loaded.set(name, evaluate(bundlePath(name)));
  return loaded.get(name) as Exports;
}
