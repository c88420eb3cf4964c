import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Installation } from "../installation.js";

// Echoes lines until its input closes, which happens only if pith dies without stopping it.
const SCRIPT = 'ulimit -c 0; while read -r line; do echo; done; exec "$@"';

/**
 * An idle shell in pith's process group. It answers two things that Node cannot: whether a signal went to
 * the whole group (it dies too), and what happens to the command when pith is killed outright.
 */
export class HelperShell {
  readonly #shell: ChildProcessByStdio<Writable, Readable, null>;
  /** True when it died. One that never started says nothing about any signal. */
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

  /** A signal that is pending for it ends it before it can answer, so this needs no timing. */
  wasSignalled(): Promise<boolean> {
    const answer = new Promise<false>((resolve) => this.#shell.stdout.once("data", () => resolve(false)));
    this.#shell.stdin.write("\n");
    return Promise.race([this.#died, answer]);
  }

  stop(): void {
    this.#shell.kill("SIGKILL");
  }
}
