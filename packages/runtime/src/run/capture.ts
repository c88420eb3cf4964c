import type { Command } from "@pith/core";
import type { Job } from "../condense/job.js";
import { messageOf } from "../errors.js";
import type { Setup } from "../setup.js";
import { Child, type ChildOptions } from "./child.js";
import type { Ending } from "./ending.js";
import { finishReading } from "./late-output.js";
import { OutputReader } from "./output-reader.js";
import { openPipe } from "./pipe.js";
import { finishJob, type Presenter } from "./presenter.js";
import { Watcher } from "./watcher.js";

export interface CaptureOptions extends Omit<ChildOptions, "stdout" | "stderr"> {
  /** The command writes its stderr straight to pith's, and only stdout is captured. */
  readonly leavesStderr?: boolean | undefined;
  /** Ends the wait for late output. */
  readonly shouldStop?: (() => boolean) | undefined;
}

interface Captured extends Ending {
  /** A notice about processes that the command left running. */
  readonly background: string | undefined;
}

/** Runs a command and reads all of its output. Each chunk is valid only during its call. */
export async function captureCommand(
  setup: Setup,
  command: Command,
  onChunk: (chunk: Uint8Array) => void,
  options: CaptureOptions,
): Promise<Captured> {
  const pipe = await openPipe(setup);
  const stdout = pipe?.writeEnd ?? "pipe";
  const stderr = options.leavesStderr ? "inherit" : stdout;
  const child = new Child(setup.installation, command, { ...options, stdout, stderr });
  const reader = new OutputReader(pipe, child.process, onChunk);
  const ending = await child.ended;
  const background = await finishReading(setup, reader, { command, ...ending }, options.shouldStop);
  return { ...ending, background };
}

/** Runs the job's command, presents its output and returns how it ended, whatever goes wrong in presenting. */
export async function runJob(job: Job, presenter: Presenter, options: CaptureOptions): Promise<Ending> {
  const { setup, command } = job.options;
  const watcher = new Watcher(job, () => presenter.createReporter?.(job, setup.config.quietSeconds));
  const onChunk = (chunk: Uint8Array): void => {
    job.write(chunk);
    watcher.write(chunk);
  };
  const { background, ...ending } = await captureCommand(setup, command, onChunk, options);
  const { exitCode, signal, startError } = ending;
  try {
    const earlierBytes = watcher.stop();
    if (startError) presenter.notice(startError);
    if (startError && presenter.needsText) job.write(Buffer.from(`${startError}\n`));
    finishJob(job, { exitCode, signal, earlierBytes }, presenter);
    if (background) presenter.notice(background);
  } catch (error) {
    presenter.notice(messageOf(error));
  }
  return ending;
}
