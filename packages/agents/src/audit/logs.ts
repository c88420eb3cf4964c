import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { openCodeSessions } from "../hosts/opencode/database.js";
import { AGENTS } from "../install/agents.js";
import { foldersOf } from "../install/installation.js";
import type { Machine } from "../install/machine.js";
import { AGENT_NAMES } from "../names.js";

export interface Log {
  /** A file's path, or a database's with the id of a session in it. */
  readonly name: string;
  /** Reads a session from its database. Absent for a file. */
  readonly read?: () => string;
}

type OnError = (path: string, error: unknown) => void;

const ANY_LOG = /\.jsonl?(?:\.(?:zst|gz))?$|(?:^|[\\/])opencode\.db$/i;

/** Links are not followed, so no file is found twice. */
function filesUnder(folder: string, wanted: RegExp, onError: OnError, below = ""): string[] {
  try {
    return readdirSync(join(folder, below), { withFileTypes: true }).flatMap((entry) => {
      const path = join(below, entry.name);
      if (entry.isDirectory())
        return entry.name === "node_modules" ? [] : filesUnder(folder, wanted, onError, path);
      return entry.isFile() && wanted.test(path) ? [join(folder, path)] : [];
    });
  } catch (error) {
    onError(join(folder, below), error);
    return [];
  }
}

function logsInFile(path: string, onError: OnError): Log[] {
  if (!/\.db$/i.test(path)) return [{ name: path }];
  try {
    return Array.from(openCodeSessions(path), ([session, read]) => ({ name: `${path} (${session})`, read }));
  } catch (error) {
    onError(path, error);
    return [];
  }
}

/** The logs in these files and folders. */
export function logsAt(paths: readonly string[], onError: OnError): Log[] {
  const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
  const files = paths.flatMap((path) => (isFolder(path) ? filesUnder(path, ANY_LOG, onError) : [path]));
  const distinct = new Map(files.map((path) => [resolve(path), path]));
  return [...distinct.values()].flatMap((path) => logsInFile(path, onError));
}

/** The logs of every host on this machine. */
export function logsOf(machine: Pick<Machine, "env" | "home">, onError: OnError): Log[] {
  const files = AGENT_NAMES.flatMap((name) => {
    const { folder } = foldersOf(name, "user", { ...machine, project: "" });
    const present = Object.entries(AGENTS[name].logs).filter(([below]) => existsSync(join(folder, below)));
    return present.flatMap(([below, wanted]) => filesUnder(join(folder, below), wanted, onError));
  });
  const database = join(
    machine.env.XDG_DATA_HOME || join(machine.home, ".local/share"),
    "opencode/opencode.db",
  );
  return logsAt(existsSync(database) ? [...files, database] : files, onError);
}
