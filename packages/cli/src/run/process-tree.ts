import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";

interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
}

/** The fields of /proc/PID/stat from the third on: the second is a name that can hold anything. */
export function procStat(pid: number | string): string[] | undefined {
  try {
    const text = readFileSync(`/proc/${pid}/stat`, "latin1");
    return text.slice(text.lastIndexOf(")") + 2).split(" ");
  } catch {
    return undefined;
  }
}

function listProcesses(): ProcessRow[] {
  const toRow = ([pid, parent, group]: readonly (string | undefined)[]): ProcessRow => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
  });
  if (existsSync("/proc/self/stat")) {
    const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
    return pids.map((pid) => toRow([pid, ...(procStat(pid)?.slice(1, 3) ?? [])]));
  }
  const { stdout } = spawnSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], {
    encoding: "utf8",
  });
  return (stdout ?? "").split("\n").map((line) => toRow(line.trim().split(/\s+/)));
}

/**
 * Signals a process and its descendants, as a signal to their group would. One that has left the group
 * is its parent's to stop.
 */
export function signalTree(root: number, signal: NodeJS.Signals): void {
  const processes = listProcesses();
  const rootGroup = processes.find(({ pid }) => pid === root)?.group;
  const tree = [root];
  for (const member of tree) {
    for (const { pid, parent, group } of processes)
      if (parent === member && group === rootGroup) tree.push(pid);
  }
  for (const pid of tree) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended, or belongs to another user.
    }
  }
}
