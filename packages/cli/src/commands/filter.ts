import { setTimeout as sleep } from "node:timers/promises";
import { isatty } from "node:tty";
import type { Command } from "commander";
import { isExempt } from "../condense/exempt.js";
import { type Job, UNKNOWN_COMMAND } from "../condense/job.js";
import { Presenter } from "../condense/presenter.js";
import { loadContext } from "../context.js";
import { chunksOf } from "../input.js";
import { wholeNumber } from "../options.js";
import { notice, print } from "../print.js";
import { exitAs, statusOfSignal } from "../run/exit.js";
import { isUnderNohup } from "../run/nohup.js";
import { Watcher } from "../run/watcher.js";

/** The same signal has often reached the producer, which may print a summary before it ends. */
const LAST_WORDS_MS = 300;

interface Options {
  readonly command?: string;
  readonly exit?: number;
  readonly json?: true;
}

function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    process.on("SIGINT", resolve).on("SIGTERM", resolve);
    process.on("SIGHUP", isUnderNohup() ? () => {} : resolve);
  });
}

/** Gives the signal that cut the reading short, if one did. */
async function readInto(job: Job, file: string): Promise<NodeJS.Signals | undefined> {
  const stopped = stopSignal();
  // With no notices, it only stores a slow producer's output in case pith is killed.
  const watcher = new Watcher(job, 0);
  const read = async (): Promise<undefined> => {
    for await (const chunk of chunksOf(file)) job.write(chunk);
  };
  const reading = read();
  const signal = await Promise.race([stopped, reading]).finally(() => watcher.stop());
  if (signal === undefined) return undefined;
  job.safeguard();
  await Promise.race([reading, sleep(LAST_WORDS_MS)]);
  return signal;
}

async function filter(file: string, { command = UNKNOWN_COMMAND, exit, json }: Options): Promise<void> {
  if (file === "-" && isatty(0)) throw new Error("filter reads a file or a pipe: make 2>&1 | pith filter");
  const context = loadContext();
  if (isExempt(command, context.env)) {
    for await (const chunk of chunksOf(file)) if (!print(chunk)) break;
    return;
  }
  const presenter = new Presenter(context, command, json === true);
  const signal = await readInto(presenter.job, file);
  if (signal === undefined) {
    presenter.finish({ exitCode: exit ?? null });
    return;
  }
  presenter.finish({ exitCode: exit || null, partial: true });
  notice(`stopped by ${signal}, so the output may be incomplete`);
  exitAs({ exitCode: statusOfSignal(signal), signal });
}

export function define(command: Command): void {
  command
    .argument("[file]", "the output to condense", "-")
    .option("--command <line>", "the command that printed it, which helps to choose patterns")
    .option("--exit <status>", "its exit status; without it, no success is claimed", wholeNumber(0, 255))
    .option("--json", "print the classification as JSON")
    .action(filter);
}
