// What pith says on stderr while a command is still running.

import type { Activity, Job, Reporter } from "@pith/runtime/internal";
import { formatSize } from "@pith/store";
import { isTerminal } from "./colour.js";
import { printError } from "./print.js";
import { endsInQuestion, recentLines, shortened, summarize } from "./recent-lines.js";
import { StatusLine } from "./status-line.js";

const MOST_NOTICES = 3;
/** A command that never falls quiet gets its notice after this many times the wait for silence. */
const BUSY_WAITS = 4;
const QUESTION_LINES = 60;

export class ProgressReporter implements Reporter {
  readonly #job: Job;
  readonly #quietMs: number;
  readonly #statusLine = isTerminal(2) ? new StatusLine() : undefined;
  readonly #startedAt = performance.now();
  #changedAt = this.#startedAt;
  #noticedAt = this.#startedAt;
  #seenSize = 0;
  #reportedSize = 0;
  #notices = 0;
  #shownBytes = 0;

  constructor(job: Job, quietSeconds: number) {
    this.#job = job;
    this.#quietMs = quietSeconds * 1000;
  }

  tick(activity: Activity): void {
    const now = performance.now();
    const isQuiet = activity.size === this.#seenSize;
    this.#seenSize = activity.size;
    if (!isQuiet) this.#changedAt = now;
    if (this.#job.isRelaying || activity.size === this.#reportedSize) return;

    const unreported = recentLines(activity, activity.size - this.#reportedSize);
    if (this.#statusLine && isQuiet && endsInQuestion(unreported)) this.#showQuestion(unreported);
    else if (this.#isNoticeDue(now)) this.#showNotice(unreported, now);
    // Drawn only when there is news, so that it never writes over an answer being typed.
    else if (!isQuiet) this.#drawProgress(unreported, now);
  }

  stop(): number {
    this.#statusLine?.clear();
    return this.#shownBytes;
  }

  /** Each notice waits twice as long as the last. */
  #isNoticeDue(now: number): boolean {
    if (this.#quietMs === 0 || this.#notices === MOST_NOTICES) return false;
    const wait = this.#quietMs * 2 ** this.#notices;
    return now - this.#changedAt >= wait || now - this.#noticedAt >= BUSY_WAITS * wait;
  }

  /** As the command printed it, so that the answer is typed where it belongs. */
  #showQuestion(lines: readonly string[]): void {
    const earlier =
      lines.length > QUESTION_LINES ? [`[… earlier lines: pith recall ${this.#job.publishId()}]`] : [];
    this.#show([...earlier, ...lines.slice(-QUESTION_LINES)].join("\n"));
  }

  #showNotice(lines: readonly string[], now: number): void {
    this.#notices++;
    this.#noticedAt = now;
    const id = this.#job.publishId();
    if (id === undefined) return;
    const { problems, lastLine } = this.#job.readSoFar();
    const seconds = Math.round((now - this.#startedAt) / 1000);
    const heading = `pith: still running after ${seconds} s (so far: pith recall ${id})`;
    this.#show(`${[heading, ...summarize(lines, lastLine, problems)].join("\n")}\n`);
  }

  #show(text: string): void {
    this.#reportedSize = this.#seenSize;
    this.#shownBytes += Buffer.byteLength(text);
    this.#statusLine?.clear();
    printError(text);
  }

  #drawProgress(lines: readonly string[], now: number): void {
    const seconds = Math.round((now - this.#startedAt) / 1000);
    const line = shortened(lines.findLast((text) => text.trim() !== "") ?? "");
    this.#statusLine?.draw(`[${seconds} s, ${formatSize(this.#seenSize)}] ${line}`);
  }
}
