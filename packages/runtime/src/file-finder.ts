import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

/** Turns a path that a tool printed into one from the repository's root. Returns undefined for a file outside it. */
export type FileFinder = (printed: string) => string | undefined;

function trackedFiles(root: string): string[] {
  const options = { cwd: root, encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY } as const;
  return (spawnSync("git", ["ls-files", "-z"], options).stdout ?? "").split("\0");
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, "/");
}

export function fileFinder(root: string): FileFinder {
  let tracked: string[] | undefined;
  return (printed) => {
    const path = printed.startsWith("file:///") ? fileURLToPath(printed) : printed;
    const fromRoot = withSlashes(relative(root, resolve(path)));
    if (fromRoot.startsWith("../") || isAbsolute(fromRoot)) return undefined;
    if (existsSync(path)) return fromRoot;
    // Many tools give a path from their package's folder, or only the file's name.
    tracked ??= trackedFiles(root);
    const ending = `/${withSlashes(path).replace(/^\.\//, "")}`;
    const [only, ...others] = tracked.filter((file) => `/${file}`.endsWith(ending));
    return only !== undefined && others.length === 0 ? only : fromRoot;
  };
}
