// Runs a command for a program that uses pith as a library, and leaves that program's streams and signals alone.
import type { Command, StreamedClassification } from "@pith/core";
import { decodeOutput } from "@pith/core/internal";
import { isExempt } from "../condense/exempt.js";
import type { Setup } from "../setup.js";
import { captureCommand, runJob } from "./capture.js";
import type { Supervisor } from "./child.js";
import { type Presenter, startJob } from "./presenter.js";
import { signalTree } from "./process-tree.js";

export interface RunOptions {
  /** Sends SIGTERM to the command and its children. What they printed is condensed as usual. */
  readonly signal?: AbortSignal | undefined;
}

export interface RunResult {
  /** As a shell reports it: 128 + n after signal n, and 127 for a program that is not found. */
  readonly exitCode: number;
  readonly signal: string | undefined;
  /** The text for the agent. */
  readonly display: string;
  /** Present when the output was stored, which it is whenever the display leaves something out. */
  readonly runId?: string | undefined;
  /** Absent when pith is off, or could not store or read the output. The display is then the whole output. */
  readonly classification?: StreamedClassification | undefined;
  /** What the command `pith` would have printed on stderr. */
  readonly notices: readonly string[];
}

function stopOnAbort(signal: AbortSignal | undefined): Supervisor {
  let stop = (): void => {};
  return {
    watch(pid) {
      stop = () => signalTree(pid, "SIGTERM");
      signal?.addEventListener("abort", stop);
    },
    release: () => signal?.removeEventListener("abort", stop),
  };
}

export async function runCommand(
  setup: Setup,
  command: Command,
  { signal }: RunOptions = {},
): Promise<RunResult> {
  signal?.throwIfAborted();
  const whole: Buffer[] = [];
  const notices: string[] = [];
  let classified: Pick<RunResult, "classification" | "runId"> = {};
  const presenter: Presenter = {
    needsText: true,
    relay: (chunk) => whole.push(Buffer.from(chunk)),
    notice: (message) => notices.push(message),
    present(_job, outcome) {
      if (outcome.kind === "classified")
        classified = { classification: outcome.classification, runId: outcome.runId };
    },
  };
  const { cwd, env } = setup;
  const supervisor = stopOnAbort(signal);
  const options = {
    cwd,
    env,
    stdin: "ignore",
    supervisor,
    shouldStop: () => signal?.aborted === true,
  } as const;
  const ending = isExempt(command, env)
    ? await captureCommand(setup, command, presenter.relay, options)
    : await runJob(startJob(setup, command, presenter), presenter, options);
  const display =
    classified.classification?.display ?? ending.startError ?? decodeOutput(Buffer.concat(whole));
  return { exitCode: ending.exitCode, signal: ending.signal, display, ...classified, notices };
}
