import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { AGENT_NAMES, type AgentName } from "../names.js";
import { foldersOf, type Machine } from "../setup/installation.js";

export interface LogFolder {
  readonly path: string;
  /** Tells its logs from its other files, by their paths below it. */
  readonly logs?: RegExp;
}

const ANY_LOG = /\.jsonl?(?:\.(?:zst|gz))?$/i;
const JSON_LINES = /\.jsonl(?:\.zst)?$/;

/** Below each host's folder of settings. OpenCode keeps its sessions in a database. */
const LOG_FOLDERS: Readonly<Record<AgentName, readonly LogFolder[]>> = {
  claude: [{ path: "projects", logs: JSON_LINES }],
  codex: [
    { path: "sessions", logs: JSON_LINES },
    { path: "archived_sessions", logs: JSON_LINES },
  ],
  copilot: [{ path: "session-state", logs: JSON_LINES }],
  gemini: [{ path: "tmp", logs: /[\\/]chats[\\/].*\.jsonl?$/ }],
  opencode: [],
  pi: [{ path: "sessions", logs: JSON_LINES }],
};

/** The folders in which the hosts on this machine keep their logs. */
export function logFolders(machine: Pick<Machine, "env" | "home">): LogFolder[] {
  const folders = AGENT_NAMES.flatMap((name) => {
    const { folder } = foldersOf(name, "user", { ...machine, project: "" });
    return LOG_FOLDERS[name].map(({ path, logs }) => ({ path: join(folder, path), logs }));
  });
  return folders.filter(({ path }) => statSync(path, { throwIfNoEntry: false })?.isDirectory());
}

/** The logs at any depth in a folder. Links are not followed, so none is found twice. */
export function findLogs(
  { path, logs = ANY_LOG }: LogFolder,
  onError: (path: string, error: unknown) => void,
): string[] {
  const filesUnder = (below: string): string[] => {
    try {
      return readdirSync(join(path, below), { withFileTypes: true }).flatMap((entry) => {
        const name = join(below, entry.name);
        if (entry.isDirectory()) return entry.name === "node_modules" ? [] : filesUnder(name);
        return entry.isFile() && logs.test(name) ? [join(path, name)] : [];
      });
    } catch (error) {
      onError(join(path, below), error);
      return [];
    }
  };
  return filesUnder("").sort();
}
