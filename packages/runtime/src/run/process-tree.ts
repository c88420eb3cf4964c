import { spawnSync } from "node:child_process";
import { localIdOf, processIds, procIdOf, statusOf } from "./proc.js";
import { systemProgram } from "./shell.js";

interface ProcessRow {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
}

function listProcesses(): ProcessRow[] {
  const rows = processIds().flatMap((pid) => {
    const status = statusOf(pid);
    return status ? { pid, ...status } : [];
  });
  if (rows.length > 0) return rows;
  const { stdout } = spawnSync("/bin/ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid="], {
    encoding: "utf8",
  });
  return (stdout ?? "").split("\n").map((line) => {
    const [pid, parent, group] = line.trim().split(/\s+/);
    return { pid: Number(pid), parent: Number(parent), group: Number(group) };
  });
}

/** Windows has no signals, and ending a batch file's `cmd` would leave its program running. */
function endTreeOnWindows(rootId: number): void {
  const args = ["/pid", String(rootId), "/t", "/f"];
  spawnSync(systemProgram("taskkill.exe"), args, { stdio: "ignore", windowsHide: true });
}

/**
 * Signals a process and its descendants, as a signal to their group would. A process that has left the group
 * is skipped.
 */
export function signalTree(rootId: number, signal: NodeJS.Signals): void {
  if (process.platform === "win32") endTreeOnWindows(rootId);
  const root = procIdOf(rootId);
  const processes = listProcesses();
  const rootGroup = processes.find(({ pid }) => pid === root)?.group;
  const tree = root === undefined ? [] : [root];
  for (const member of tree) {
    for (const { pid, parent, group } of processes)
      if (parent === member && group === rootGroup) tree.push(pid);
  }
  for (const pid of [rootId, ...tree.slice(1).flatMap((member) => localIdOf(member) ?? [])]) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended, or belongs to another user.
    }
  }
}
