// Gets the run that a pattern is written for: by running a command, or from the store.
import { spawn } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { decodeOutput, type Run } from "@pith/core";
import { maskRecording, type Recording } from "@pith/pat/authoring";
import { commandLine, formatSize, getRun, readOutput } from "@pith/store";
import type { Command } from "commander";
import type { Context } from "../context.js";
import { notice } from "../print.js";
import { statusOfSignal } from "../run/exit.js";
import { finishReading } from "../run/late-output.js";
import { OutputReader } from "../run/output-reader.js";
import { openPipe } from "../run/pipe.js";

/** Authoring holds a whole run in memory, and reads it many times over. */
const LARGEST_RUN = 2 ** 22;

export interface RecordOptions {
  readonly from?: string;
}

const TOO_LARGE = `the output is larger than ${formatSize(LARGEST_RUN)}: use a smaller run of the tool`;

export function captureRun(context: Context, [program = "", ...args]: readonly string[]): Promise<Run> {
  const pipe = openPipe(context);
  const output = pipe?.writeEnd ?? "pipe";
  const child = spawn(program, args, { stdio: ["inherit", output, output] });
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const onChunk = (chunk: Uint8Array): void => {
      size += chunk.length;
      chunks.push(Buffer.from(chunk));
      if (size <= LARGEST_RUN) return;
      // Leaving closes the pipe, which also stops whatever the command has started.
      child.kill();
      notice(TOO_LARGE);
      process.exit(1);
    };
    const reader = new OutputReader(pipe, child, onChunk);
    child.on("error", ({ code, message }: NodeJS.ErrnoException) => {
      reject(new Error(`${program}: ${code === "ENOENT" ? "command not found" : message}`));
    });
    child.on("exit", async (code, signal) => {
      const command = [program, ...args];
      const exitCode = signal ? statusOfSignal(signal) : code;
      const background = await finishReading(reader, { command, exitCode });
      if (background) notice(background);
      resolve({ command, cwd: context.cwd, exitCode, output: Buffer.concat(chunks) });
    });
  });
}

export function storedRun({ store }: Context, id: string): Run {
  const run = getRun(store, id);
  if (run.kind !== "run") throw new Error(`${id} is an archive of a transcript, not a run`);
  if (run.size > LARGEST_RUN) throw new Error(TOO_LARGE);
  const { command, cwd, exitCode, signal } = run;
  return { command, cwd, exitCode, signal, partial: run.state !== "complete", output: readOutput(run) };
}

export function masked<T extends Recording>(recording: T, { env }: Context): T {
  const home = env.HOME || homedir();
  return maskRecording(recording, { env, homes: existsSync(home) ? [home, realpathSync(home)] : [home] });
}

/** The masked run that the arguments ask for. Absent when they ask for none. */
export async function record(
  context: Context,
  words: readonly string[],
  { from }: RecordOptions,
): Promise<Recording | undefined> {
  if (from !== undefined && words.length > 0) throw new Error("give a command or --from, not both");
  if (from === undefined && words.length === 0) return undefined;
  const run = from === undefined ? await captureRun(context, words) : storedRun(context, from);
  const output = decodeOutput(Buffer.from(run.output));
  if (run.exitCode === null)
    throw new Error(`the exit status of ${from} is not known, and a sample needs it`);
  if (output.trim() === "") throw new Error("the command printed nothing, so there is no pattern to find");
  return masked({ command: commandLine(run.command), exitCode: run.exitCode, output }, context);
}

export function withRecordArguments(command: Command): Command {
  return command
    .usage("NAME [options] [-- CMD…]")
    .argument("[command...]", "the command to record, after --")
    .option("--from <run-id>", "take the sample from a stored run");
}
