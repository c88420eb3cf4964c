// The arguments that say which run a pattern is written for.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { decodeOutput } from "@pith/core/internal";
import { maskRecording, type Recording } from "@pith/pat/authoring";
import { type Pith, recordRun, storedRun } from "@pith/runtime/internal";
import { commandLine } from "@pith/store";
import type { Command } from "commander";
import { notice } from "../print.js";

export interface RecordOptions {
  readonly from?: string;
}

export function masked<T extends Recording>(recording: T, { env }: Pith): T {
  const home = env.HOME || homedir();
  return maskRecording(recording, { env, homes: existsSync(home) ? [home, realpathSync(home)] : [home] });
}

/** Records the run that the arguments name, with its secrets masked. Undefined if they name none. */
export async function record(
  pith: Pith,
  words: readonly string[],
  { from }: RecordOptions,
): Promise<Recording | undefined> {
  if (from !== undefined && words.length > 0) throw new Error("give a command or --from, not both");
  if (from === undefined && words.length === 0) return undefined;
  const run = from === undefined ? await recordRun(pith, words, notice) : storedRun(pith, from);
  const output = decodeOutput(Buffer.from(run.output));
  if (run.exitCode === null)
    throw new Error(`the exit status of ${from} is not known, and a sample needs it`);
  if (output.trim() === "") throw new Error("the command printed nothing, so there is no pattern to find");
  return masked({ command: commandLine(run.command), exitCode: run.exitCode, output }, pith);
}

export function withRecordArguments(command: Command): Command {
  return command
    .usage("NAME [options] [-- CMD…]")
    .argument("[command...]", "the command to record, after --")
    .option("--from <run-id>", "take the sample from a stored run");
}
