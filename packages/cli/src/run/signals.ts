import { signalTree } from "./process-tree.js";
import { Sentinel } from "./sentinel.js";

const FORWARDED: readonly NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1", "SIGUSR2"];
/** Commands that end sooner than this never pay for a sentinel. */
const SENTINEL_DELAY_MS = 15;
/** `timeout` signals pith and then its group. Within this time the two count as one. */
const SETTLE_MS = 25;

/**
 * Sees that the command gets each of pith's signals once. It stays in pith's process group, so that it
 * keeps the terminal: a signal to that group has reached it already, and any other is passed on.
 */
export class SignalForwarder {
  readonly #pending = new Set<NodeJS.Signals>();
  #pid: number | undefined;
  #sentinel: Sentinel | undefined;

  /** Create it before the command, so that no signal finds pith unguarded. */
  constructor(ignoresHangUp: boolean, onSignal: () => void) {
    for (const signal of FORWARDED) {
      process.on(signal, () => {
        const isIgnored = ignoresHangUp && signal === "SIGHUP";
        if (!isIgnored) onSignal();
        void this.#forward(signal, isIgnored);
      });
    }
  }

  watch(pid: number): void {
    this.#pid = pid;
    setTimeout(() => this.#postSentinel(), SENTINEL_DELAY_MS);
  }

  /** Call when the command has ended: its id may soon be another process's. */
  release(): void {
    this.#pid = undefined;
    this.#sentinel?.dismiss();
  }

  #postSentinel(): void {
    this.#sentinel?.dismiss();
    try {
      this.#sentinel = this.#pid === undefined ? undefined : new Sentinel(this.#pid);
    } catch {
      // Out of processes or descriptors: every signal is then passed on.
      this.#sentinel = undefined;
    }
  }

  /** Even a signal that pith ignores may have ended the sentinel. */
  async #forward(signal: NodeJS.Signals, isIgnored: boolean): Promise<void> {
    if (this.#pending.has(signal)) return;
    this.#pending.add(signal);
    const sentinel = this.#sentinel;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    const wentToGroup = await sentinel?.wasSignalled();
    this.#pending.delete(signal);
    if (wentToGroup) this.#postSentinel();
    else if (!isIgnored && this.#pid !== undefined) signalTree(this.#pid, signal);
  }
}
