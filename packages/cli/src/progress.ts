// What pith shows while a command is still running.

import type { Problem } from "@pith/core";
import type { Activity, Job, Reporter } from "@pith/runtime/internal";
import { formatSize } from "@pith/store";
import { isTerminal } from "./colour.js";
import { printError } from "./print.js";
import { endsInQuestion, recentLines, shortened, summarize } from "./recent-lines.js";
import { StatusLine } from "./status-line.js";
import type { WholeOutput } from "./whole-output.js";

const MOST_NOTICES = 3;
/** A command that keeps printing still gets a notice, after this many times the usual wait. */
const BUSY_WAITS = 4;
const QUESTION_LINES = 60;

/**
 * Reports on a command that is still running. Short output is passed on as it is, since it would be shown whole anyway.
 * Longer output gets a notice that summarises it. On a terminal, the notice is erased before the display is printed.
 */
export class ProgressReporter implements Reporter {
  readonly #job: Job;
  readonly #quietMs: number;
  readonly #output: WholeOutput | undefined;
  readonly #status = isTerminal(2) ? new StatusLine() : undefined;
  readonly #startedAt = performance.now();
  #changedAt = this.#startedAt;
  #noticedAt = this.#startedAt;
  #seenSize = 0;
  #reportedSize = 0;
  #notices = 0;
  #shownBytes = 0;
  /** The last line of the output that an earlier notice has covered. */
  #coveredLine = 0;
  #drawnNotice: readonly string[] = [];
  #hasEndedLine = false;

  /** Omit `output` when stdout is reserved for the final result. Nothing is then passed on early. */
  constructor(job: Job, quietSeconds: number, output?: WholeOutput) {
    this.#job = job;
    this.#quietMs = quietSeconds * 1000;
    this.#output = output;
  }

  tick(activity: Activity): void {
    const now = performance.now();
    const isQuiet = activity.size === this.#seenSize;
    this.#seenSize = activity.size;
    if (!isQuiet) this.#changedAt = now;
    if (this.#job.isRelaying || activity.size === this.#reportedSize) return;

    const unreported = recentLines(activity, activity.size - this.#reportedSize);
    const isAsking = this.#status && isQuiet && endsInQuestion(unreported);
    const isFollowing = this.#status && this.#passedOnBytes > 0;
    if (this.#isShort && (isAsking || isFollowing)) this.#passOn();
    else if (isAsking) this.#showQuestion(unreported);
    else if (this.#isNoticeDue(now)) this.#showNotice(unreported, now);
    // Redraw only after new output, so as not to overwrite an answer that the user is typing.
    else if (!isQuiet) this.#drawProgress(unreported, now);
  }

  stop(): number {
    this.#status?.clear();
    // While the output is short, what was passed on is part of the result, and is counted there.
    return this.#shownBytes + (this.#isShort ? 0 : this.#passedOnBytes);
  }

  get #isShort(): boolean {
    const { smallThreshold } = this.#job.options.setup.config.limits;
    return this.#output !== undefined && this.#seenSize <= smallThreshold;
  }

  get #passedOnBytes(): number {
    return this.#output?.printedBytes ?? 0;
  }

  /** Each notice waits twice as long as the last. */
  #isNoticeDue(now: number): boolean {
    if (this.#quietMs === 0 || this.#notices === MOST_NOTICES) return false;
    const wait = this.#quietMs * 2 ** this.#notices;
    return now - this.#changedAt >= wait || now - this.#noticedAt >= BUSY_WAITS * wait;
  }

  #secondsAt(now: number): number {
    return Math.round((now - this.#startedAt) / 1000);
  }

  #passOn(): void {
    this.#reportedSize = this.#seenSize;
    this.#status?.clear();
    this.#output?.print(this.#job.replay());
  }

  /** Shows a prompt exactly as the command printed it, so that the cursor ends up where the answer goes. */
  #showQuestion(lines: readonly string[]): void {
    const earlier =
      lines.length > QUESTION_LINES ? [`[… earlier lines: pith recall ${this.#job.publishId()}]`] : [];
    this.#drawnNotice = [];
    this.#show([...earlier, ...lines.slice(-QUESTION_LINES)].join("\n"));
  }

  #showNotice(lines: readonly string[], now: number): void {
    this.#notices++;
    this.#noticedAt = now;
    const id = this.#job.publishId();
    if (id === undefined) return;
    const heading = `pith: still running after ${this.#secondsAt(now)} s (so far: pith recall ${id})`;
    if (this.#isShort) {
      if (!this.#status && this.#passedOnBytes === 0) this.#show(`${heading}\n`);
      this.#passOn();
      return;
    }
    const { problems, lastLine } = this.#job.readSoFar();
    if (this.#status) {
      this.#drawnNotice = [heading, ...summarize(lines, lastLine, problems)];
      this.#drawProgress([], now);
      return;
    }
    const isNew = ({ span }: Problem): boolean => span.to > this.#coveredLine;
    this.#show(`${[heading, ...summarize(lines, lastLine, problems.filter(isNew))].join("\n")}\n`);
    this.#coveredLine = lastLine - 1;
  }

  #show(text: string): void {
    this.#reportedSize = this.#seenSize;
    this.#shownBytes += Buffer.byteLength(text);
    this.#status?.clear();
    this.#endPassedLine();
    printError(text);
  }

  #drawProgress(lines: readonly string[], now: number): void {
    if (!this.#status) return;
    const line = shortened(lines.findLast((text) => text.trim() !== "") ?? "");
    const progress = `[${this.#secondsAt(now)} s, ${formatSize(this.#seenSize)}] ${line}`;
    this.#endPassedLine();
    this.#status.draw([...this.#drawnNotice, progress].join("\n"));
  }

  /** What was passed on may have stopped in the middle of a line. */
  #endPassedLine(): void {
    if (!this.#output?.isMidLine || this.#hasEndedLine) return;
    printError("\n");
    this.#hasEndedLine = true;
  }
}
