import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Environment, openStore, type Store } from "@pith/store";
import {
  applySettings,
  CONFIG_FILE,
  type Config,
  DEFAULT_CONFIG,
  keepingEveryRun,
  type Owner,
} from "./config/config.js";
import { messageOf } from "./errors.js";
import type { Installation } from "./installation.js";
import { PROJECT_FOLDER, projectTrust } from "./registry/trust.js";

/** What every command starts from. Folders and the project are `store.folders` and `store.project`. */
export interface Setup {
  readonly cwd: string;
  readonly env: Environment;
  readonly config: Config;
  readonly store: Store;
  readonly installation: Installation;
  /** The configuration files that were applied in full. */
  readonly configFiles: readonly string[];
  /** One line for each configuration file that has mistakes. */
  readonly notices: readonly string[];
}

export interface SetupOptions {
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
export function loadSetup(
  installation: Installation,
  { env = process.env, cwd = currentFolder(env) }: SetupOptions = {},
): Setup {
  const store = openStore({ cwd, env });
  const configFiles: string[] = [];
  const notices: string[] = [];
  let config = DEFAULT_CONFIG;

  const apply = (path: string, owner: Owner, read: () => Uint8Array | undefined): void => {
    try {
      const bytes = existsSync(path) ? read() : undefined;
      if (!bytes) return;
      const parsed = installation.parseSettings(bytes, owner);
      config = applySettings(parsed.isRetentionInDoubt ? keepingEveryRun(config) : config, parsed.settings);
      if (parsed.mistakes.length === 0) configFiles.push(path);
      else notices.push(`${path} is used only in part: ${parsed.mistakes.join("; ")}`);
    } catch (error) {
      if (owner === "user") config = keepingEveryRun(config);
      notices.push(`${path} is ignored: ${messageOf(error)}`);
    }
  };

  const userFile = join(store.folders.config, CONFIG_FILE);
  const projectFile = join(store.project.root, PROJECT_FOLDER, CONFIG_FILE);
  apply(userFile, "user", () => readFileSync(userFile));
  apply(projectFile, "project", () => {
    const { state, files } = projectTrust({ store, installation });
    return state === "trusted" ? files.get(join(PROJECT_FOLDER, CONFIG_FILE)) : undefined;
  });
  return {
    cwd,
    env,
    config,
    store: { ...store, retention: config.retention },
    installation,
    configFiles,
    notices,
  };
}
