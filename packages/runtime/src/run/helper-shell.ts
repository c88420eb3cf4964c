import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Installation } from "../installation.js";

// Echoes lines until its input closes, which happens only if pith dies without stopping it.
const SCRIPT = 'ulimit -c 0; while read -r line; do echo; done; exec "$@"';

/**
 * An idle shell in pith's process group, which does two things that Node cannot. If it dies of a signal, that
 * signal went to the whole group. And if pith is killed outright, it kills the command.
 */
export class HelperShell {
  readonly #shell: ChildProcessByStdio<Writable, Readable, null>;
  /** Resolves to true when the shell dies. A shell that never started does not count as having died. */
  readonly #died: Promise<boolean>;

  constructor(installation: Installation, commandPid: number) {
    const reap = [process.execPath, installation.scriptPath("reap"), String(commandPid)];
    this.#shell = spawn("/bin/sh", ["-c", SCRIPT, "pith-helper", ...reap], {
      stdio: ["pipe", "pipe", "ignore"],
      env: {},
    });
    this.#died = new Promise((resolve) => {
      this.#shell.on("exit", () => resolve(true)).on("error", () => resolve(false));
    });
    this.#shell.stdin.on("error", () => {});
  }

  /**
   * Asks the shell for a line. If a signal is pending, the shell dies before it can answer, so no timeout is needed.
   */
  wasSignalled(): Promise<boolean> {
    const answer = new Promise<false>((resolve) => this.#shell.stdout.once("data", () => resolve(false)));
    this.#shell.stdin.write("\n");
    return Promise.race([this.#died, answer]);
  }

  stop(): void {
    this.#shell.kill("SIGKILL");
  }
}
