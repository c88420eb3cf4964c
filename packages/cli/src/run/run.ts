import type { Command } from "@pith/core";
import { isExempt } from "../condense/exempt.js";
import { Presenter } from "../condense/presenter.js";
import { type Context, loadContext } from "../context.js";
import { messageOf, notice } from "../print.js";
import type { RunRequest } from "../run-arguments.js";
import { Child, type Ending } from "./child.js";
import { inheritedDescriptors } from "./descriptors.js";
import { openPipe, type Pipe, PipeReader } from "./pipe.js";
import { SignalForwarder } from "./signals.js";
import { Watcher } from "./watcher.js";

type ExtraStdio = ReturnType<typeof inheritedDescriptors>;

/** The command writes to pith's own streams. */
async function runUncaptured(command: Command, extra: ExtraStdio): Promise<Ending> {
  const stdio = ["inherit", "inherit", "inherit", ...extra] as const;
  const ending = await new Child(command, [...stdio], new SignalForwarder(() => {})).ended;
  if (ending.startError) notice(ending.startError);
  return ending;
}

async function runCaptured(
  request: RunRequest,
  context: Context,
  pipe: Pipe,
  extra: ExtraStdio,
): Promise<Ending> {
  const presenter = new Presenter(context, request.command, request.json);
  const { job } = presenter;
  // Whoever sends a signal may follow it with KILL.
  const forwarder = new SignalForwarder(() => job.safeguard());
  const child = new Child(request.command, ["inherit", pipe.writeEnd, pipe.writeEnd, ...extra], forwarder);
  const watcher = new Watcher(job, context.config.quietSeconds);
  const onChunk = (chunk: Uint8Array): void => {
    job.write(chunk);
    watcher.write(chunk);
  };
  const reader = new PipeReader(pipe, onChunk, () => child.noteStatus());

  const ending = await child.ended;
  const { exitCode, signal, startError } = ending;
  try {
    await reader.finish();
    if (startError) notice(startError);
    if (startError && request.json) job.write(Buffer.from(`${startError}\n`));
    presenter.finish({ exitCode, signal, earlierBytes: watcher.stop() });
  } catch (error) {
    notice(messageOf(error));
  }
  return ending;
}

function prepareCapture(): { context: Context; pipe: Pipe } | undefined {
  try {
    const context = loadContext();
    const pipe = openPipe(context);
    if (pipe) return { context, pipe };
    notice("the output is shown whole, as mkfifo could not make a pipe");
  } catch (error) {
    notice(`the output is shown whole, as pith failed to start: ${messageOf(error)}`);
  }
  return undefined;
}

/** Runs the command, prints its display and returns how it ended, whatever goes wrong in pith. */
export function runCommand(request: RunRequest): Promise<Ending> {
  const extra = inheritedDescriptors();
  const capture = isExempt(request.command, process.env) ? undefined : prepareCapture();
  if (!capture) return runUncaptured(request.command, extra);
  return runCaptured(request, capture.context, capture.pipe, extra);
}
