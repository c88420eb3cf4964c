import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "@pith/core";
import { FIRST_SPARE_DESCRIPTOR } from "./descriptors.js";
import { type Ending, SIGNALLED, statusOfSignal } from "./exit.js";
import { procIdOf, statusOf } from "./proc.js";
import type { SignalForwarder } from "./signals.js";

const POSIX_SHELLS = ["bash", "zsh", "ksh", "dash", "sh"];
const NOT_FOUND = 127;
const NOT_EXECUTABLE = 126;
const FIRST_REAL_TIME_SIGNAL = 32;

export type Stream = "inherit" | "pipe" | "ignore" | number;

/** What the command gets that pith was given, and that Node would not pass on. */
export interface Inheritance {
  readonly descriptors: readonly number[];
  readonly ignoresHangUp: boolean;
}

export interface ChildOptions extends Inheritance {
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly forwarder: SignalForwarder;
}

/** The user's shell if it speaks POSIX syntax, or else bash. */
function shell(): string[] {
  const { SHELL = "" } = process.env;
  const isUsable = (path: string): boolean => POSIX_SHELLS.includes(basename(path)) && existsSync(path);
  const path = [SHELL, "/bin/bash"].find(isUsable) ?? "/bin/sh";
  // With a socket as stdin, which is what many agents give it, bash would read .bashrc.
  return basename(path) === "bash" ? [path, "--norc"] : [path];
}

function failedToStart(program: string, { code, message }: NodeJS.ErrnoException): Ending {
  if (code === "EACCES") return { exitCode: NOT_EXECUTABLE, startError: `${program}: permission denied` };
  if (code !== "ENOENT" && program !== "")
    return { exitCode: NOT_EXECUTABLE, startError: `${program}: ${message}` };
  if (program.includes("/") && existsSync(program)) {
    return { exitCode: NOT_FOUND, startError: `${program}: its interpreter was not found` };
  }
  const hint = /\s/.test(program) ? " (to run a shell line, use pith -c)" : "";
  return { exitCode: NOT_FOUND, startError: `${program}: command not found${hint}` };
}

export class Child {
  readonly ended: Promise<Ending>;
  /** Absent when it could not be started. */
  process: ChildProcess | undefined;
  #realTimeSignal: number | undefined;

  constructor(command: Command, { stdout, stderr, descriptors, ignoresHangUp, forwarder }: ChildOptions) {
    const words = typeof command === "string" ? [...shell(), "-c", command] : command;
    const [program = "", ...args] = ignoresHangUp ? ["nohup", "--", ...words] : words;
    const stdio: Stream[] = ["inherit", stdout, stderr];
    for (const fd of descriptors) stdio[fd] = fd;
    let exitWatch = FIRST_SPARE_DESCRIPTOR;
    while (descriptors.includes(exitWatch)) exitWatch++;
    if (process.platform === "linux") stdio[exitWatch] = "pipe";

    this.ended = new Promise<Ending>((resolve, reject) => {
      const child = spawn(program, args, { stdio: Array.from(stdio, (stream) => stream ?? "ignore") });
      child.on("error", reject).on("exit", (code, signal) => {
        forwarder.release();
        child.stdio[exitWatch]?.destroy();
        resolve(this.#endingOf(code, signal));
      });
      if (child.pid === undefined) return;
      const { pid } = child;
      child.stdio[exitWatch]?.on("end", () => this.#noteStatus(pid)).on("error", () => {});
      forwarder.watch(pid);
      this.process = child;
    }).catch((error) => failedToStart(program, error));
  }

  /**
   * Node reports death by a real-time signal as exit 0. So the command holds one end of a socket that it never uses:
   * that closes just before Node reaps the process, while Linux still shows its true status.
   */
  #noteStatus(pid: number): void {
    const procId = procIdOf(pid);
    const signal = ((procId && statusOf(procId)?.waitStatus) ?? 0) & 0x7f;
    if (signal >= FIRST_REAL_TIME_SIGNAL) this.#realTimeSignal = signal;
  }

  #endingOf(code: number | null, signal: NodeJS.Signals | null): Ending {
    if (signal) return { exitCode: statusOfSignal(signal), signal };
    const realTime = this.#realTimeSignal;
    return realTime ? { exitCode: SIGNALLED + realTime, signal: `SIG${realTime}` } : { exitCode: code ?? 1 };
  }
}
