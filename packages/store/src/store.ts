import { existsSync, lstatSync, mkdirSync, readdirSync, realpathSync, statfsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { type Environment, type Folders, findProject, type Project, pithFolders } from "./folders.js";

export interface Retention {
  readonly days: number;
  /** For all runs together. */
  readonly maxTotalBytes: number;
  /** Past this, a run keeps its two ends. */
  readonly maxRunBytes: number;
}

export const DEFAULT_RETENTION: Retention = { days: 7, maxTotalBytes: 2 ** 30, maxRunBytes: 2 ** 27 };

export const PRIVATE_FILE = 0o600;
const PRIVATE_FOLDER = 0o700;
const TMPFS = 0x01021994;

/** Where runs are kept, as seen from one project. */
export interface Store {
  readonly folders: Folders;
  readonly project: Project;
  readonly retention: Retention;
  /** The temporary folders to read, in place of `folders.temporary`. */
  readonly temporaryRoots?: readonly string[] | undefined;
}

export interface StoreOptions {
  readonly cwd?: string | undefined;
  readonly env?: Environment | undefined;
  readonly retention?: Partial<Retention> | undefined;
}

/** A request that the store cannot serve. Its message is written for the user. */
export class StoreError extends Error {
  override name = "StoreError";
}

/** Creates nothing: folders appear with the first write. */
export function openStore({ cwd = process.cwd(), env, retention }: StoreOptions = {}): Store {
  return {
    folders: pithFolders(env),
    project: findProject(cwd),
    retention: { ...DEFAULT_RETENTION, ...retention },
  };
}

/** Anyone can create a name in the temporary folder, so it counts only if it is ours alone. */
function isPrivateFolder(path: string): boolean {
  try {
    const stats = lstatSync(path);
    return stats.isDirectory() && stats.uid === process.getuid?.() && (stats.mode & 0o077) === 0;
  } catch {
    return false;
  }
}

export function readableRoots({ folders, temporaryRoots = [folders.temporary] }: Store): string[] {
  return [folders.state, ...temporaryRoots.filter(isPrivateFolder)];
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/**
 * Adds the temporary folders that sandboxed commands may have used, so that deleting finds every run. A sandbox sets
 * its own TMPDIR: `/tmp`, or a folder directly inside `/tmp` or the user's TMPDIR.
 */
export function withEveryRoot(store: Store): Store {
  const { temporary } = store.folders;
  const parents = [dirname(temporary), "/tmp"].flatMap((parent) => [
    parent,
    ...namesIn(parent).map((name) => join(parent, name)),
  ]);
  const roots = parents.map((parent) => join(parent, basename(temporary))).filter(isPrivateFolder);
  return { ...store, temporaryRoots: [...new Set(roots.map((root) => realpathSync(root)))] };
}

function deviceOf(path: string): number {
  return existsSync(path) ? statSync(path).dev : deviceOf(dirname(path));
}

/** Some sandboxes give each command a fresh in-memory root. Home is writable there, but is lost when it ends. */
function isHomeEphemeral({ state, temporary }: Folders): boolean {
  if (statfsSync("/").type !== TMPFS) return false;
  return deviceOf(state) === deviceOf("/") && deviceOf(temporary) !== deviceOf("/");
}

/** Runs `write` on `subfolder` of the state folder and, if that throws, of the temporary folder. */
export function inWritableFolder<T>(store: Store, subfolder: string, write: (folder: string) => T): T {
  const { state, temporary } = store.folders;
  const attempt = (root: string): T => {
    mkdirSync(join(root, subfolder), { recursive: true, mode: PRIVATE_FOLDER });
    return write(join(root, subfolder));
  };
  try {
    if (isHomeEphemeral(store.folders)) throw new Error("it would not outlast this command");
    return attempt(state);
  } catch (cause) {
    const { code, syscall, message } = cause as NodeJS.ErrnoException;
    // The id is taken. Falling back to the temporary folder would give two runs the same id.
    if (code === "EEXIST" && syscall === "open") throw new StoreError(message, { cause });
    try {
      mkdirSync(temporary, { recursive: true, mode: PRIVATE_FOLDER });
      if (isPrivateFolder(temporary)) return attempt(temporary);
    } catch {
      // Report the state folder's error instead, since that is the one for the user to fix.
    }
    throw new StoreError(`cannot write to ${state} (${code ?? message}) or ${temporary}`, { cause });
  }
}

export function projectFolder(key: string): string {
  return join("projects", key);
}

/** The paths inside `subfolder` of every root. A folder that cannot be read holds nothing. */
export function pathsIn(store: Store, subfolder: string): string[] {
  return readableRoots(store).flatMap((root) => {
    const folder = join(root, subfolder);
    return namesIn(folder).map((name) => `${folder}/${name}`);
  });
}
