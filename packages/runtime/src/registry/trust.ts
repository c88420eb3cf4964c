// A cloned repository could call every line noise, so its files do nothing until the user has trusted them.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Store } from "@pith/store";
import { CONFIG_FILE } from "../config/config.js";
import type { PackPlaces } from "./packs.js";
import { type FoundPack, projectPacks } from "./packs.js";
import { patternFilesIn, readFiles } from "./sources.js";

export const PROJECT_FOLDER = ".pith";
const RECORD_VERSION = 1;

export interface ProjectTrust {
  /** `empty`: the project has nothing to trust. `changed`: it was trusted, with other content. */
  readonly state: "empty" | "trusted" | "untrusted" | "changed";
  /** The bytes that were hashed, by path from the project's root. Use these: a second read may differ. */
  readonly files: ReadonlyMap<string, Buffer>;
  /** The packs in its package.json. Their compiled files are among `files`. */
  readonly packs: readonly FoundPack[];
  /** One line for each file that could not be read, and so cannot take effect. */
  readonly notices: readonly string[];
}

function readProject(root: string, installation: PackPlaces): Omit<ProjectTrust, "state"> {
  const folder = join(root, PROJECT_FOLDER);
  const packs = projectPacks(root, installation);
  const configuration = [join(folder, CONFIG_FILE)].filter((path) => existsSync(path));
  const { files, notices } = readFiles([
    ...configuration,
    ...patternFilesIn(folder),
    ...packs.map(({ file }) => file),
  ]);
  return { files: new Map([...files].map(([path, bytes]) => [relative(root, path), bytes])), packs, notices };
}

function hashOf(files: ReadonlyMap<string, Buffer>): string {
  // Loaded here, since it takes milliseconds and most projects have nothing to hash.
  const hash = process.getBuiltinModule("node:crypto").createHash("sha256");
  for (const [path, bytes] of files) hash.update(`${path}\0${bytes.length}\0`).update(bytes);
  return hash.digest("hex");
}

function recordPath({ folders, project }: Store): string {
  return join(folders.config, "trusted", `${project.key}.json`);
}

function trustedHash(store: Store): string | undefined {
  try {
    const { version, root, hash } = JSON.parse(readFileSync(recordPath(store), "utf8"));
    return version === RECORD_VERSION && root === store.project.root ? hash : undefined;
  } catch {
    return undefined;
  }
}

export function projectTrust({
  store,
  installation,
}: {
  readonly store: Store;
  readonly installation: PackPlaces;
}): ProjectTrust {
  const project = readProject(store.project.root, installation);
  if (project.files.size === 0) return { ...project, state: "empty" };
  const trusted = trustedHash(store);
  if (trusted === undefined) return { ...project, state: "untrusted" };
  return { ...project, state: trusted === hashOf(project.files) ? "trusted" : "changed" };
}

/** Trusts exactly these bytes, as `projectTrust` read them. */
export function trustProject(store: Store, { files }: ProjectTrust): void {
  const record = { version: RECORD_VERSION, root: store.project.root, hash: hashOf(files) };
  mkdirSync(dirname(recordPath(store)), { recursive: true, mode: 0o700 });
  writeFileSync(recordPath(store), `${JSON.stringify(record)}\n`, { mode: 0o600 });
}

export function distrustProject(store: Store): void {
  rmSync(recordPath(store), { force: true });
}

export function trustNotice({ state, packs, files }: ProjectTrust): string | undefined {
  if (state === "empty" || state === "trusted") return undefined;
  const own = files.size > packs.length ? [PROJECT_FOLDER] : [];
  const what = [...own, ...packs.map(({ name }) => name)].join(", ");
  const reason = state === "changed" ? "changed since it was trusted" : "not trusted";
  return `inactive in this project (${reason}): ${what}; review, then run: pith pattern trust`;
}
