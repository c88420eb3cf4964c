// Reads facts about processes from Linux's /proc. On other systems, or for another user's process, the
// results are empty.
import { type BigIntStats, lstatSync, readdirSync, readFileSync, readlinkSync, statSync } from "node:fs";

/** A process id as /proc has it. In a sandbox, Node may see other ids, so convert those with `procIdOf`. */
export type Pid = number | "self";

function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readProc(pid: Pid, name: string): string | undefined {
  return orNothing(() => readFileSync(`/proc/${pid}/${name}`, "utf8"));
}

export interface ProcessStatus {
  readonly parent: number;
  readonly group: number;
  /** As `wait` would give it, once the process has ended. */
  readonly waitStatus: number;
}

export function statusOf(pid: Pid): ProcessStatus | undefined {
  const text = readProc(pid, "stat");
  if (text === undefined) return undefined;
  // Split after the second field, which is the program's name and can hold any character.
  const fields = text.slice(text.lastIndexOf(")") + 2).split(" ");
  return { parent: Number(fields[1]), group: Number(fields[2]), waitStatus: Number(fields[49]) };
}

/** The processes above pith, from its parent on. */
export function ancestors(): number[] {
  const pids: number[] = [];
  for (let pid = statusOf("self")?.parent; pid; pid = statusOf(pid)?.parent) pids.push(pid);
  return pids;
}

/** The variables that a process was started with, each as `NAME=value`. */
export function environmentOf(pid: Pid): string[] | undefined {
  const text = readProc(pid, "environ");
  return text ? text.split("\0") : undefined;
}

export function ignoresHangUp(pid: Pid): boolean {
  // SIGHUP is the lowest bit of the mask.
  return /^SigIgn:\s*\w*[13579bdf]$/m.test(readProc(pid, "status") ?? "");
}

export function programOf(pid: Pid): string | undefined {
  return orNothing(() => readlinkSync(`/proc/${pid}/exe`));
}

function numbersIn(folder: string): number[] {
  return (orNothing(() => readdirSync(folder)) ?? []).map(Number).filter(Number.isInteger);
}

export function processIds(): number[] {
  return numbersIn("/proc");
}

/** A process's id in each PID namespace, from that of /proc inwards. */
function idsOf(pid: Pid): number[] {
  const ids = /^NSpid:\s*(.*)/m.exec(readProc(pid, "status") ?? "")?.[1];
  return ids?.split(/\s+/).map(Number) ?? [];
}

export function ownProcId(): number {
  return Number(orNothing(() => readlinkSync("/proc/self")) ?? process.pid);
}

/** The id by which pith can signal a process. */
export function localIdOf(pid: number): number | undefined {
  return ownProcId() === process.pid ? pid : idsOf(pid)[idsOf("self").length - 1];
}

/** The id in /proc of a process in pith's own namespace. */
export function procIdOf(localId: number): number | undefined {
  if (ownProcId() === process.pid) return localId;
  const namespaceOf = (pid: Pid): string | undefined => orNothing(() => readlinkSync(`/proc/${pid}/ns/pid`));
  return processIds().find(
    (pid) => idsOf(pid).at(-1) === localId && namespaceOf(pid) === namespaceOf("self"),
  );
}

export function descriptorsOf(pid: Pid): number[] {
  return numbersIn(`/proc/${pid}/fd`);
}

/** A path, or a name such as `pipe:[1234]`. */
export function targetOf(pid: Pid, fd: number): string | undefined {
  return orNothing(() => readlinkSync(`/proc/${pid}/fd/${fd}`));
}

export function fileOf(pid: Pid, fd: number): BigIntStats | undefined {
  return orNothing(() => statSync(`/proc/${pid}/fd/${fd}`, { bigint: true }));
}

export function isSameFile(one: BigIntStats | undefined, other: BigIntStats | undefined): boolean {
  return one !== undefined && one.dev === other?.dev && one.ino === other.ino;
}

/** A descriptor's link has the permissions that it was opened with. */
export function accessOf(pid: Pid, fd: number): { reads: boolean; writes: boolean } | undefined {
  const mode = orNothing(() => lstatSync(`/proc/${pid}/fd/${fd}`).mode);
  return mode === undefined ? undefined : { reads: (mode & 0o400) !== 0, writes: (mode & 0o200) !== 0 };
}
