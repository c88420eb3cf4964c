import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, openStore, type Store } from "@pith/store";
import type * as SettingsBundle from "./bundles/settings.js";
import {
  applySettings,
  CONFIG_FILE,
  type Config,
  DEFAULT_CONFIG,
  keepingEveryRun,
  type Scope,
} from "./config/config.js";
import { loadBundle } from "./load.js";
import { messageOf } from "./print.js";
import { PROJECT_FOLDER, projectTrust } from "./registry/trust.js";

/** What every command starts from. Folders and the project are `store.folders` and `store.project`. */
export interface Context {
  readonly cwd: string;
  readonly env: Environment;
  readonly config: Config;
  readonly store: Store;
  /** The configuration files that were applied in full. */
  readonly configFiles: readonly string[];
  /** One line for each configuration file that has mistakes. */
  readonly notices: readonly string[];
}

export interface ContextOptions {
  readonly cwd?: string | undefined;
  readonly env?: Environment | undefined;
}

function currentFolder(env: Environment): string {
  try {
    return process.cwd();
  } catch {
    // A command can run in a folder that has been deleted.
    return env.PWD ?? "/";
  }
}

/** Never throws: a mistake in a file is skipped, with a notice. */
export function loadContext({ env = process.env, cwd = currentFolder(env) }: ContextOptions = {}): Context {
  const store = openStore({ cwd, env });
  const configFiles: string[] = [];
  const notices: string[] = [];
  let config = DEFAULT_CONFIG;

  const apply = (path: string, scope: Scope, read: () => Uint8Array | undefined): void => {
    try {
      const bytes = existsSync(path) ? read() : undefined;
      if (!bytes) return;
      const parsed = loadBundle<typeof SettingsBundle>("settings").parseSettings(bytes, scope);
      config = applySettings(parsed.isRetentionInDoubt ? keepingEveryRun(config) : config, parsed.settings);
      if (parsed.mistakes.length === 0) configFiles.push(path);
      else notices.push(`${path} is used only in part: ${parsed.mistakes.join("; ")}`);
    } catch (error) {
      if (scope === "user") config = keepingEveryRun(config);
      notices.push(`${path} is ignored: ${messageOf(error)}`);
    }
  };

  const userFile = join(store.folders.config, CONFIG_FILE);
  const projectFile = join(store.project.root, PROJECT_FOLDER, CONFIG_FILE);
  apply(userFile, "user", () => readFileSync(userFile));
  apply(projectFile, "project", () => {
    const { state, files } = projectTrust(store);
    return state === "trusted" ? files.get(join(PROJECT_FOLDER, CONFIG_FILE)) : undefined;
  });
  return { cwd, env, config, store: { ...store, retention: config.retention }, configFiles, notices };
}
