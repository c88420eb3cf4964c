// Brings a package's files into a folder, and runs none of its code.
//
// npm fetches names and tarballs. Folders and git URLs do not go through it: for those, npm 10 runs the
// package's `prepare` script even under --ignore-scripts.
import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import spawn from "cross-spawn";
import parseSpec from "npm-package-arg";
import { extract } from "tar";

const LARGEST_ENTRY = 2 ** 23;

export interface Fetched {
  readonly folder: string;
  /** True for a tarball, which holds a release build. In a folder or a clone, the build may be stale or missing. */
  readonly isBuilt: boolean;
}

/** What npm's parser gives for a git URL. A shortcut such as `github:user/repo` has only `hosted`. */
interface GitSpec {
  readonly fetchSpec: string | null;
  readonly gitCommittish?: string | null;
  readonly gitRange?: string;
  readonly gitSubdir?: string;
  readonly hosted?: { https(options: { noCommittish: true; noGitPlus: true }): string };
}

function run(program: string, args: readonly string[], cwd?: string): void {
  const { error, status, stderr } = spawn.sync(program, args, {
    cwd,
    encoding: "utf8",
    stdio: ["inherit", "ignore", "pipe"],
  });
  if (error) throw new Error(`${program} could not be run: ${error.message}`);
  if (status === 0) return;
  if (program === "npm" && /\bcode E404\b/.test(stderr)) {
    throw new Error(`${args.at(-1)} was not found, or you may not read it; pith pack search lists packs`);
  }
  throw new Error(`${program} ${args[0]} failed:\n${stderr.trimEnd()}`);
}

function fetchTarball(spec: string, scratch: string): Fetched {
  run("npm", ["pack", "--ignore-scripts", "--loglevel=error", "--pack-destination", scratch, "--", spec]);
  const [tarball] = readdirSync(scratch);
  if (tarball === undefined) throw new Error("npm pack wrote no tarball");
  const folder = join(scratch, "package");
  mkdirSync(folder);
  extract({
    file: join(scratch, tarball),
    cwd: folder,
    strip: 1,
    sync: true,
    filter: (_path, entry) => "type" in entry && entry.type === "File" && entry.size <= LARGEST_ENTRY,
  });
  return { folder, isBuilt: true };
}

function fetchClone(
  { hosted, fetchSpec, gitCommittish, gitRange, gitSubdir = "" }: GitSpec,
  scratch: string,
): Fetched {
  if (gitRange || gitCommittish?.startsWith("-"))
    throw new Error("after #, give a branch, a tag or a commit");
  const url = fetchSpec ?? hosted?.https({ noCommittish: true, noGitPlus: true }) ?? "";
  const depth = gitCommittish ? [] : ["--depth=1"];
  run("git", ["clone", "--quiet", "--config=core.symlinks=false", ...depth, "--", url, scratch]);
  if (gitCommittish) run("git", ["checkout", "--quiet", gitCommittish, "--"], scratch);
  return { folder: join(scratch, gitSubdir), isBuilt: false };
}

/** npm would take `packs/mine` for a repository on GitHub, and a URL that ends in `.git` for a tarball. */
function unambiguous(spec: string): string {
  if (existsSync(spec)) return resolve(spec);
  return /^(?:https?|file):\/\/.*\.git(?:#|$)/.test(spec) ? `git+${spec}` : spec;
}

/** `scratch` is an empty folder. */
export function fetchPackage(given: string, scratch: string): Fetched {
  const spec = unambiguous(given);
  if (statSync(spec, { throwIfNoEntry: false })?.isDirectory()) return { folder: spec, isBuilt: false };
  const parsed = parseSpec(spec);
  if (parsed.type === "git") return fetchClone(parsed as GitSpec, scratch);
  const isLocal = parsed.type === "directory" || parsed.type === "file";
  if (isLocal && !existsSync(parsed.fetchSpec ?? "")) throw new Error("there is no such file or folder");
  if (parsed.type === "directory") return { folder: parsed.fetchSpec ?? spec, isBuilt: false };
  return fetchTarball(spec.replace(/^npm:/, ""), scratch);
}
