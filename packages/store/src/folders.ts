import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Folders {
  /** `config.json`, the user's patterns and the record of trusted projects. */
  readonly config: string;
  /** Packs that the user added. */
  readonly data: string;
  /** What can be made again, such as compiled patterns. */
  readonly cache: string;
  /** Runs and statistics. */
  readonly state: string;
  /** Stands in for `state` where that cannot be written. */
  readonly temporary: string;
}

export interface Project {
  readonly root: string;
  /** Names the project's folder in the store. */
  readonly key: string;
}

/** A 64-bit hash for naming files. It need not be secure, and `node:crypto` takes milliseconds to load. */
export function fingerprint(text: string): string {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ low, 0x85ebca6b);
    high ^= high >>> 15;
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

function homeOf(env: Environment): string {
  try {
    return env.HOME || process.getBuiltinModule("node:os").homedir();
  } catch {
    // A container's user may have neither HOME nor a passwd entry.
    return "/";
  }
}

export function pithFolders(env: Environment = process.env): Folders {
  const own = env.PITH_HOME ? resolve(env.PITH_HOME) : undefined;
  const locate = (underOwn: string, xdg: string | undefined, underHome: string): string => {
    if (own) return join(own, underOwn);
    return join(xdg && isAbsolute(xdg) ? xdg : join(homeOf(env), underHome), "pith");
  };
  const state = locate("state", env.XDG_STATE_HOME, ".local/state");
  return {
    config: locate("", env.XDG_CONFIG_HOME, ".config"),
    data: locate("data", env.XDG_DATA_HOME, ".local/share"),
    cache: locate("cache", env.XDG_CACHE_HOME, ".cache"),
    state,
    temporary: resolve(env.TMPDIR || "/tmp", `pith-${process.getuid?.() ?? 0}-${fingerprint(state)}`),
  };
}

/** The nearest folder, from `cwd` upwards, that holds `.git` or `.pith`. With none, `cwd` itself. */
export function findProject(cwd: string): Project {
  const start = existsSync(cwd) ? realpathSync.native(cwd) : resolve(cwd);
  let root = start;
  while (!existsSync(join(root, ".git")) && !existsSync(join(root, ".pith"))) {
    if (root === dirname(root)) return { root: start, key: fingerprint(start) };
    root = dirname(root);
  }
  return { root, key: fingerprint(root) };
}
