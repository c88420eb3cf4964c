// Keeps the compiled form of a folder's `.pat` files, so that running a command does not load the compiler.
import { mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Source } from "@pith/pat";
import type { Compiled } from "@pith/runtime/internal";
import type * as CompilerBundle from "./bundles/compiler.js";
import { bundlePath, loadBundle } from "./load.js";

/** Uses the size and time of the compiler's file, since different builds from git have the same version number. */
function compilerIdentity(): string {
  const { size, mtimeMs } = statSync(bundlePath("compiler"));
  return `${size} ${mtimeMs}`;
}

function readCache(path: string, key: string): Compiled | undefined {
  try {
    const { key: cachedKey, pack, notices } = JSON.parse(readFileSync(path, "utf8"));
    return cachedKey === key ? { pack, notices } : undefined;
  } catch {
    return undefined;
  }
}

function writeCache(path: string, key: string, compiled: Compiled): void {
  try {
    const partial = `${path}.${process.pid}`;
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    writeFileSync(partial, JSON.stringify({ key, ...compiled }), { mode: 0o600 });
    renameSync(partial, path);
  } catch {
    // Under a read-only home, the patterns are compiled for each run.
  }
}

/** The key is the sources themselves: they are small, and a hash would cost loading `node:crypto`. */
export function compileCached(name: string, sources: readonly Source[], cacheFile: string): Compiled {
  const key = JSON.stringify([compilerIdentity(), name, sources]);
  const cached = readCache(cacheFile, key);
  if (cached) return cached;
  const compiled = loadBundle<typeof CompilerBundle>("compiler").compileWhatWorks(name, sources);
  writeCache(cacheFile, key, compiled);
  return compiled;
}
