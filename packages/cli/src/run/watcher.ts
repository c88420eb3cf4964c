import type * as Progress from "../bundles/progress.js";
import type { Job } from "../condense/job.js";
import { loadBundle } from "../load.js";

const TICK_MS = 250;
/** Enough for the lines that lead to a question. */
const RECENT_BYTES = 8192;

/** Keeps the end of the output for a command that takes a while. One that is quick loads nothing more. */
export class Watcher {
  readonly #timer: NodeJS.Timeout;
  readonly #recent = Buffer.alloc(RECENT_BYTES);
  #size = 0;
  #reporter: Progress.Reporter | undefined;

  constructor(job: Job, quietSeconds: number) {
    this.#timer = setInterval(() => {
      try {
        this.#reporter ??= new (loadBundle<typeof Progress>("progress").Reporter)(job, quietSeconds);
        const recent = this.#recent.subarray(Math.max(0, RECENT_BYTES - this.#size));
        this.#reporter.tick({ recent, size: this.#size });
      } catch {
        // Progress is a courtesy, and pith's files can be replaced by an upgrade while a command runs.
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
