import { setTimeout as sleep } from "node:timers/promises";
import type { Job } from "../condense/job.js";
import type { Setup } from "../setup.js";
import { isUnderNohup } from "./nohup.js";
import { finishJob, type Presenter, startJob } from "./presenter.js";
import { Watcher } from "./watcher.js";

/**
 * How long to go on reading after a signal. The program that writes to pith often got it too, and may print a summary.
 */
const AFTER_SIGNAL_MS = 300;

interface Input {
  readonly command: string;
  readonly exitCode: number | null;
  readonly chunks: AsyncIterable<Uint8Array>;
}

function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    process.on("SIGHUP", isUnderNohup() ? () => {} : resolve);
  });
}

async function readInto(job: Job, chunks: Input["chunks"]): Promise<NodeJS.Signals | undefined> {
  const stopped = stopSignal();
  const watcher = new Watcher(job);
  const read = async (): Promise<undefined> => {
    for await (const chunk of chunks) job.write(chunk);
  };
  const reading = read();
  const signal = await Promise.race([stopped, reading]).finally(() => watcher.stop());
  if (signal === undefined) return undefined;
  job.storeSoFar();
  await Promise.race([reading, sleep(AFTER_SIGNAL_MS)]);
  return signal;
}

/** Condenses output that arrives in pith's own process. Gives the signal that cut the reading short, if one did. */
export async function filterInForeground(
  setup: Setup,
  { command, exitCode, chunks }: Input,
  presenter: Presenter,
): Promise<NodeJS.Signals | undefined> {
  const job = startJob(setup, command, presenter);
  const signal = await readInto(job, chunks);
  // Output that was cut short supports no claim of success.
  finishJob(job, signal ? { exitCode: exitCode || null, partial: true } : { exitCode }, presenter);
  return signal;
}
