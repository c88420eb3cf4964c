import type { Installation } from "../installation.js";
import type { Supervisor } from "./child.js";
import { HelperShell } from "./helper-shell.js";
import { signalTree } from "./process-tree.js";

const FORWARDED: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2"];
/** The helper shell starts after this delay, so that a very quick command does not pay for it. */
const HELPER_DELAY_MS = 15;
/** `timeout` signals pith and then its group. Within this time the two count as one. */
const SETTLE_MS = 25;

/**
 * Makes sure that the command gets each of pith's signals exactly once. The command stays in pith's process group, so
 * that it keeps the terminal. A signal to that group has already reached it, and any other is passed on.
 */
export class SignalForwarder implements Supervisor {
  readonly #installation: Installation;
  readonly #pending = new Set<NodeJS.Signals>();
  #pid: number | undefined;
  #helper: HelperShell | undefined;

  /** Create it before starting the command, so that no signal arrives unhandled. */
  constructor(installation: Installation, ignoresHangUp: boolean, onSignal: () => void) {
    this.#installation = installation;
    for (const signal of FORWARDED) {
      process.on(signal, () => {
        const isIgnored = ignoresHangUp && signal === "SIGHUP";
        if (!isIgnored) onSignal();
        void this.#forward(signal, isIgnored);
      });
    }
  }

  watch(pid: number): void {
    // Windows sends Ctrl-C to every process of a console, and has no signal for pith alone.
    if (process.platform === "win32") return;
    this.#pid = pid;
    setTimeout(() => this.#startHelper(), HELPER_DELAY_MS);
  }

  release(): void {
    this.#pid = undefined;
    this.#helper?.stop();
  }

  #startHelper(): void {
    this.#helper?.stop();
    try {
      this.#helper = this.#pid === undefined ? undefined : new HelperShell(this.#installation, this.#pid);
    } catch {
      // Out of processes or descriptors: every signal is then passed on.
      this.#helper = undefined;
    }
  }

  /** Even a signal that pith ignores may have ended the helper shell. */
  async #forward(signal: NodeJS.Signals, isIgnored: boolean): Promise<void> {
    if (this.#pending.has(signal)) return;
    this.#pending.add(signal);
    const helper = this.#helper;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const wentToGroup = await helper?.wasSignalled();
    this.#pending.delete(signal);
    if (wentToGroup) this.#startHelper();
    else if (!isIgnored && this.#pid !== undefined) signalTree(this.#pid, signal);
  }
}
