// On Windows, Node starts only `.exe` files. npm and most of its tools are batch files, which take `cmd` and its quoting.
import type { ChildProcess, SpawnOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import spawn from "cross-spawn";
import which from "which";

function exists(program: string, { cwd = ".", env = process.env }: SpawnOptions): boolean {
  // On Windows `process.env` ignores the case of names, but a copy of it does not.
  const path = Object.entries(env).find(([name]) => name.toUpperCase() === "PATH")?.[1];
  const inFolder = resolve(String(cwd), program);
  const isScript = /[\\/]/.test(program) && existsSync(inFolder);
  return isScript || [program, inFolder].some((name) => which.sync(name, { path, nothrow: true }));
}

/** Throws for a program that is not found, which would otherwise be left to `cmd` to report. */
export function spawnOnWindows(
  program: string,
  args: readonly string[],
  options: SpawnOptions,
): ChildProcess {
  if (!exists(program, options)) throw Object.assign(new Error("not found"), { code: "ENOENT" });
  return spawn(program, args, options);
}
