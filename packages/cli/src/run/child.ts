import { type StdioOptions, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "@pith/core";
import { procStat } from "./process-tree.js";
import type { SignalForwarder } from "./signals.js";

const POSIX_SHELLS = ["bash", "zsh", "ksh", "dash", "sh"];
const NOT_FOUND = 127;
const NOT_EXECUTABLE = 126;
const SIGNALLED = 128;
const FIRST_REAL_TIME_SIGNAL = 32;
/** The index of `exit_code` among the fields that `procStat` returns. */
const WAIT_STATUS_FIELD = 49;

/** Every way that a command can end, as a shell would report it. */
export interface Ending {
  readonly exitCode: number;
  readonly signal?: string | undefined;
  /** Why it never started. */
  readonly startError?: string | undefined;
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
  #pid: number | undefined;
  #realTimeSignal: number | undefined;

  constructor(command: Command, stdio: StdioOptions, forwarder: SignalForwarder) {
    const [program = "", ...args] = typeof command === "string" ? [...shell(), "-c", command] : command;
    this.ended = new Promise<Ending>((resolve, reject) => {
      const child = spawn(program, args, { stdio }).on("error", reject);
      child.on("exit", (code, signal) => {
        this.#pid = undefined;
        forwarder.release();
        resolve(this.#endingOf(code, signal));
      });
      this.#pid = child.pid;
      if (child.pid !== undefined) forwarder.watch(child.pid);
    }).catch((error) => failedToStart(program, error));
  }

  /**
   * Node reports death by a real-time signal as exit 0. Call when the pipe runs dry: a process closes it
   * before it is reaped, and until then Linux still shows its true status.
   */
  noteStatus(): void {
    const status = this.#pid === undefined ? 0 : Number(procStat(this.#pid)?.[WAIT_STATUS_FIELD]);
    const signal = status & 0x7f;
    if (signal >= FIRST_REAL_TIME_SIGNAL) this.#realTimeSignal = signal;
  }

  #endingOf(code: number | null, signal: NodeJS.Signals | null): Ending {
    if (signal)
      return { exitCode: SIGNALLED + process.getBuiltinModule("node:os").constants.signals[signal], signal };
    const realTime = this.#realTimeSignal;
    return realTime ? { exitCode: SIGNALLED + realTime, signal: `SIG${realTime}` } : { exitCode: code ?? 1 };
  }
}
