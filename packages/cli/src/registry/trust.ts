// A cloned repository could call every line noise, so its files do nothing until the user has trusted them.
import type * as Crypto from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Store } from "@pith/store";
import { CONFIG_FILE } from "../config/config.js";

export const PROJECT_FOLDER = ".pith";
const RECORD_VERSION = 1;

export interface ProjectTrust {
  /** `empty`: the project has nothing to trust. `changed`: it was trusted, with other content. */
  readonly state: "empty" | "trusted" | "untrusted" | "changed";
  /** The bytes that were hashed, by path from the project's root. Use these: a second read may differ. */
  readonly files: ReadonlyMap<string, Buffer>;
}

function patternPaths(root: string): string[] {
  const folder = join(PROJECT_FOLDER, "patterns");
  try {
    const names = readdirSync(join(root, folder)).filter((name) => /\.pat$/i.test(name));
    return names.sort().map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function readProjectFiles(root: string): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  for (const path of [join(PROJECT_FOLDER, CONFIG_FILE), ...patternPaths(root)]) {
    try {
      // A link to a device or a pipe would never finish reading.
      const isFile = statSync(join(root, path), { throwIfNoEntry: false })?.isFile();
      if (isFile) files.set(path, readFileSync(join(root, path)));
    } catch {
      // What cannot be read cannot take effect.
    }
  }
  return files;
}

function hashOf(files: ReadonlyMap<string, Buffer>): string {
  // Loaded here, since it takes milliseconds and most projects have nothing to hash.
  const hash = (require("node:crypto") as typeof Crypto).createHash("sha256");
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

export function projectTrust(store: Store): ProjectTrust {
  const files = readProjectFiles(store.project.root);
  if (files.size === 0) return { state: "empty", files };
  const trusted = trustedHash(store);
  if (trusted === undefined) return { state: "untrusted", files };
  return { state: trusted === hashOf(files) ? "trusted" : "changed", files };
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

export function trustNotice({ state }: ProjectTrust): string | undefined {
  if (state === "empty" || state === "trusted") return undefined;
  const reason = state === "changed" ? "has changed since it was trusted" : "is not trusted";
  return `this project's ${PROJECT_FOLDER} ${reason}, so it is inactive; review it, then run: pith pattern trust`;
}
