import type { Job } from "../condense/job.js";

const TICK_MS = 250;
/** After this long, output is stored as it comes, in case pith is killed. */
const STORE_AFTER_MS = 2000;
/** Enough for the lines that lead to a question. */
const RECENT_BYTES = 8192;

/** The end of a command's output. */
export interface Activity {
  readonly recent: Buffer;
  /** How much it has printed in all. */
  readonly size: number;
}

/** Tells the reader about a command that is still running. */
export interface Reporter {
  tick(activity: Activity): void;
  /** Returns the number of bytes that the reader was shown. */
  stop(): number;
}

/** Stores and reports the output of a slow command. For a quick one, the reporter is never created. */
export class Watcher {
  readonly #timer: NodeJS.Timeout;
  readonly #recent = Buffer.alloc(RECENT_BYTES);
  #size = 0;
  #reporter: Reporter | undefined;

  constructor(job: Job, createReporter?: () => Reporter | undefined) {
    const startedAt = Date.now();
    this.#timer = setInterval(() => {
      try {
        if (Date.now() - startedAt >= STORE_AFTER_MS) job.storeSoFar();
        this.#reporter ??= createReporter?.();
        const recent = this.#recent.subarray(Math.max(0, RECENT_BYTES - this.#size));
        this.#reporter?.tick({ recent, size: this.#size });
      } catch {
        // Reporting can fail if an upgrade replaces pith's files while a command runs. It is optional, so just stop.
        clearInterval(this.#timer);
      }
    }, TICK_MS);
  }

  write(chunk: Uint8Array): void {
    const end = chunk.subarray(-RECENT_BYTES);
    this.#recent.copyWithin(0, end.length).set(end, RECENT_BYTES - end.length);
    this.#size += chunk.length;
  }

  /** Returns the number of bytes that the agent was shown meanwhile. */
  stop(): number {
    clearInterval(this.#timer);
    return this.#reporter?.stop() ?? 0;
  }
}
