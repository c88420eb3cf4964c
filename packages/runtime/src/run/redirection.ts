// Tells a reader's capture of pith's output, which gets the display, from a shell's redirection, which gets exact bytes.
import { type BigIntStats, fstatSync } from "node:fs";
import { basename } from "node:path";
import { FIRST_SPARE_DESCRIPTOR } from "./descriptors.js";
import { accessOf, descriptorsOf, fileOf, isSameFile, programOf, statusOf } from "./proc.js";

const SHELL = /^(?:(?:a|ba|c|da|fi|k|mk|pw|tc|ya|z)?sh|busybox|nu)(?![a-z])/;

/** Which of pith's streams the shell sent elsewhere. With `stdout`, stderr may have been sent elsewhere too. */
export type Redirection = "none" | "stdout" | "stderr";

interface Callers {
  /** The shells above pith that have the same stdout. */
  readonly shells: readonly number[];
  /** The nearest process above pith that has another stdout, and so gave pith this one. */
  readonly opener: number | undefined;
}

function isShell(pid: number): boolean {
  return SHELL.test(basename(programOf(pid) ?? ""));
}

function findCallers(stdout: BigIntStats): Callers {
  const shells: number[] = [];
  for (let pid = statusOf("self")?.parent; pid; pid = statusOf(pid)?.parent) {
    const theirs = fileOf(pid, 1);
    if (!isSameFile(theirs, stdout)) return { shells, opener: theirs && pid };
    if (isShell(pid)) shells.push(pid);
  }
  return { shells, opener: undefined };
}

/** To redirect a group of commands, and in dash any command, a shell puts its own streams aside for the while. */
function savedStreams(shell: number): BigIntStats[] {
  return descriptorsOf(shell).flatMap((fd) => {
    const file = fd >= FIRST_SPARE_DESCRIPTOR && accessOf(shell, fd)?.writes ? fileOf(shell, fd) : undefined;
    // It passes on every other descriptor.
    return file && !isSameFile(file, fileOf("self", fd)) ? file : [];
  });
}

/** A reader takes both streams: through one file or pipe, through two pipes, or through two sockets. */
function areOneCapture(stdout: BigIntStats, other: BigIntStats | undefined): boolean {
  const isChannel = stdout.isFIFO() || stdout.isSocket();
  // All unnamed pipes are on one device, and all sockets on another.
  const isSameKind = stdout.dev === other?.dev && stdout.isFIFO() === other.isFIFO();
  return isSameFile(stdout, other) || (isChannel && isSameKind);
}

/** A shell may have become the last program of its own pipeline. And one that takes only stdout wants data. */
function takesData(opener: number, stdout: BigIntStats, stderr: BigIntStats): boolean {
  if (isShell(opener)) return true;
  return stdout.isFIFO() && (isSameFile(fileOf(opener, 0), stdout) || isSameFile(fileOf(opener, 2), stderr));
}

function isTerminal(fd: number, file: BigIntStats): boolean {
  return file.isCharacterDevice() && process.getBuiltinModule("node:tty").isatty(fd);
}

export function findRedirection(): Redirection {
  const stdout = fstatSync(1, { bigint: true });
  const stderr = fstatSync(2, { bigint: true });
  if (isTerminal(1, stdout)) return isTerminal(2, stderr) ? "none" : "stderr";

  const { shells, opener } = findCallers(stdout);
  if (opener !== undefined && takesData(opener, stdout, stderr)) return "stdout";

  const saved = shells.flatMap(savedStreams);
  if (areOneCapture(stdout, stderr)) {
    // After `> FILE 2>&1`, the shell holds both streams of the real capture.
    const replaced = saved.filter((stream) => !areOneCapture(stdout, stream));
    return replaced.length >= 2 ? "stdout" : "none";
  }
  const shellStreams = [...shells.map((shell) => fileOf(shell, 2)), ...saved];
  if (shellStreams.some((stream) => areOneCapture(stdout, stream))) return "stderr";
  return stdout.isSocket() ? "none" : "stdout";
}
