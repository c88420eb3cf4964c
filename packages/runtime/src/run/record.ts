// Gets the run that a pattern is written for: by running a command, or from the store.
import type { Run } from "@pith/core";
import { formatSize, getRun, readOutput } from "@pith/store";
import type { Setup } from "../setup.js";
import { captureCommand } from "./capture.js";
import { signalTree } from "./process-tree.js";

/** Authoring holds a whole run in memory, and reads it many times over. */
const LARGEST_RUN = 2 ** 22;
const TOO_LARGE = `the output is larger than ${formatSize(LARGEST_RUN)}: use a smaller run of the tool`;

export async function recordRun(
  setup: Setup,
  command: readonly string[],
  notice: (message: string) => void,
): Promise<Run> {
  const chunks: Buffer[] = [];
  let size = 0;
  let pid: number | undefined;
  const onChunk = (chunk: Uint8Array): void => {
    size += chunk.length;
    if (size <= LARGEST_RUN) chunks.push(Buffer.from(chunk));
    else if (pid !== undefined) signalTree(pid, "SIGKILL");
  };
  const setPid = (id?: number): void => {
    pid = id;
  };
  const supervisor = { watch: setPid, release: setPid };
  const { exitCode, startError, background } = await captureCommand(setup, command, onChunk, {
    stdin: "inherit",
    supervisor,
  });
  if (startError) throw new Error(startError);
  if (size > LARGEST_RUN) throw new Error(TOO_LARGE);
  if (background) notice(background);
  return { command, cwd: setup.cwd, exitCode, output: Buffer.concat(chunks) };
}

export function storedRun({ store }: Setup, id: string): Run {
  const run = getRun(store, id);
  if (run.kind !== "run") throw new Error(`${id} is an archive of a transcript, not a run`);
  if (run.size > LARGEST_RUN) throw new Error(TOO_LARGE);
  const { command, cwd, exitCode, signal } = run;
  return { command, cwd, exitCode, signal, partial: run.state !== "complete", output: readOutput(run) };
}
