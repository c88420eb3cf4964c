import { type ChildProcess, spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Command } from "@pith/core";
import type { Environment } from "@pith/store";
import type { Installation } from "../installation.js";
import { FIRST_SPARE_DESCRIPTOR } from "./descriptors.js";
import { type Ending, SIGNALLED, statusOfSignal } from "./ending.js";
import { procIdOf, statusOf } from "./proc.js";
import { shellInvocation } from "./shell.js";

const NOT_FOUND = 127;
const NOT_EXECUTABLE = 126;
const FIRST_REAL_TIME_SIGNAL = 32;

type Stream = "inherit" | "pipe" | "ignore" | number;

/** Is told when the command's process starts and ends, so that it can send signals in between. */
export interface Supervisor {
  watch(pid: number): void;
  /** The command has ended, and its id may soon be another process's. */
  release(): void;
}

export interface ChildOptions {
  readonly stdin: Stream;
  readonly stdout: Stream;
  readonly stderr: Stream;
  readonly supervisor: Supervisor;
  /** By default, pith's own. */
  readonly cwd?: string | undefined;
  readonly env?: Environment | undefined;
  /** Descriptors that pith inherited, which Node would not pass on by itself. */
  readonly descriptors?: readonly number[] | undefined;
  readonly ignoresHangUp?: boolean | undefined;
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

  constructor(installation: Installation, command: Command, options: ChildOptions) {
    const name = typeof command === "string" ? "the shell" : (command[0] ?? "");
    this.ended = this.#run(installation, command, options).catch((error) => failedToStart(name, error));
  }

  async #run(installation: Installation, command: Command, options: ChildOptions): Promise<Ending> {
    const { stdin, stdout, stderr, supervisor, cwd, env = process.env, descriptors = [] } = options;
    const { words, isVerbatim } =
      typeof command === "string" ? shellInvocation(command, env) : { words: command, isVerbatim: false };
    const [program = "", ...args] = options.ignoresHangUp ? ["nohup", "--", ...words] : words;
    const stdio: Stream[] = [stdin, stdout, stderr];
    for (const fd of descriptors) stdio[fd] = fd;
    let exitWatch = FIRST_SPARE_DESCRIPTOR;
    while (descriptors.includes(exitWatch)) exitWatch++;
    if (process.platform === "linux") stdio[exitWatch] = "pipe";

    const start = process.platform === "win32" ? installation.spawnOnWindows : spawn;
    const child = start(program, args, {
      cwd,
      env,
      stdio: Array.from(stdio, (stream) => stream ?? "ignore"),
      windowsVerbatimArguments: isVerbatim,
    });
    const { pid } = child;
    if (pid !== undefined) {
      child.stdio[exitWatch]?.on("end", () => this.#noteStatus(pid)).on("error", () => {});
      supervisor.watch(pid);
      this.process = child;
    }
    return new Promise((resolve, reject) => {
      child.on("error", reject).on("exit", (code, signal) => {
        supervisor.release();
        child.stdio[exitWatch]?.destroy();
        resolve(this.#endingOf(code, signal));
      });
    });
  }

  /**
   * Node reports death by a real-time signal as exit 0. So the command is given one end of a socket that it never uses.
   * The socket closes just before Node reaps the process, and at that moment /proc still shows the true status.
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
