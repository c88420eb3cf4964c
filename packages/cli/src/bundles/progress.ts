// What pith says on stderr while a command is still running.
import { cleanLine } from "@pith/core";
import { formatSize } from "@pith/store";
import { isTerminal } from "../colour.js";
import type { Job } from "../condense/job.js";
import { printError } from "../print.js";
import type { Activity } from "../run/watcher.js";

const MOST_NOTICES = 3;
const NOTICE_LINES = 5;
const LONGEST_LINE = 200;
/** From here on, a run is worth keeping should pith be killed. */
const SAFEGUARD_MS = 2000;
const CLEAR_LINE = "\r\x1b[K";
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** The last lines of the `fresh` bytes at the end of the output. */
function lastLines({ recent }: Activity, fresh: number): string[] {
  const text = recent.subarray(-fresh).toString();
  const lines = text.split("\n").map(cleanLine);
  if (fresh > recent.length && lines.slice(1).some(Boolean)) lines.shift();
  const shortened = (line: string): string =>
    line.length > LONGEST_LINE ? `…${[...line].slice(-LONGEST_LINE).join("")}` : line;
  return lines
    .filter((line) => line.trim() !== "")
    .slice(-NOTICE_LINES)
    .map(shortened);
}

export class Reporter {
  readonly #job: Job;
  readonly #quietMs: number;
  readonly #onTerminal = isTerminal(2);
  readonly #startedAt = performance.now();
  #changedAt = performance.now();
  #seenSize = 0;
  #reportedSize = 0;
  #notices = 0;
  #noticeBytes = 0;
  #hasProgressLine = false;

  constructor(job: Job, quietSeconds: number) {
    this.#job = job;
    this.#quietMs = quietSeconds * 1000;
  }

  tick(activity: Activity): void {
    const now = performance.now();
    if (now - this.#startedAt >= SAFEGUARD_MS) this.#job.safeguard();
    if (activity.size !== this.#seenSize) {
      this.#seenSize = activity.size;
      this.#changedAt = now;
      // Drawn only when there is news, so that it never writes over an answer being typed.
      if (this.#onTerminal && !this.#job.isRelaying) this.#drawProgress(activity, now);
    } else if (this.#isNoticeDue(now)) {
      this.#printNotice(activity, now);
    }
  }

  stop(): number {
    this.#clearProgress();
    return this.#noticeBytes;
  }

  /** Each notice waits twice as long as the last, and needs output that none has shown. */
  #isNoticeDue(now: number): boolean {
    if (this.#quietMs === 0 || this.#notices === MOST_NOTICES) return false;
    return this.#seenSize > this.#reportedSize && now - this.#changedAt >= this.#quietMs * 2 ** this.#notices;
  }

  #printNotice(activity: Activity, now: number): void {
    const lines = lastLines(activity, activity.size - this.#reportedSize);
    this.#reportedSize = activity.size;
    this.#notices++;
    this.#clearProgress();
    const id = this.#job.announce();
    if (id === undefined) return;
    const quiet = Math.round((now - this.#changedAt) / 1000);
    const heading = `pith: still running, quiet for ${quiet} s (so far: pith recall ${id}). Last lines:`;
    const text = `${[heading, ...lines.map((line) => `  ${line}`)].join("\n")}\n`;
    this.#noticeBytes += Buffer.byteLength(text);
    printError(text);
  }

  #drawProgress(activity: Activity, now: number): void {
    const seconds = Math.round((now - this.#startedAt) / 1000);
    const line = lastLines(activity, activity.size).at(-1) ?? "";
    printError(`${CLEAR_LINE}${WRAP_OFF}[${seconds} s, ${formatSize(activity.size)}] ${line}${WRAP_ON}`);
    this.#hasProgressLine = true;
  }

  #clearProgress(): void {
    if (this.#hasProgressLine) printError(CLEAR_LINE);
    this.#hasProgressLine = false;
  }
}
