import type { Command } from "@pith/core";
import { isExempt, switchOf } from "../condense/exempt.js";
import { Presenter } from "../condense/presenter.js";
import { type Context, loadContext } from "../context.js";
import { messageOf, notice } from "../print.js";
import type { RunRequest } from "../run-arguments.js";
import { Child, type Inheritance } from "./child.js";
import { inheritedDescriptors } from "./descriptors.js";
import type { Ending } from "./exit.js";
import { finishReading } from "./late-output.js";
import { isUnderNohup } from "./nohup.js";
import { OutputReader } from "./output-reader.js";
import { openPipe, type Pipe } from "./pipe.js";
import { findRedirection } from "./redirection.js";
import { SignalForwarder } from "./signals.js";
import { Watcher } from "./watcher.js";

interface Capture {
  readonly context: Context;
  /** Without it, Node makes one for each stream. */
  readonly pipe: Pipe | undefined;
  readonly takesStderr: boolean;
}

/** The command writes to pith's own streams. */
async function runUncaptured(command: Command, inheritance: Inheritance): Promise<Ending> {
  const forwarder = new SignalForwarder(inheritance.ignoresHangUp, () => {});
  const ending = await new Child(command, { ...inheritance, stdout: "inherit", stderr: "inherit", forwarder })
    .ended;
  if (ending.startError) notice(ending.startError);
  return ending;
}

async function runCaptured(request: RunRequest, capture: Capture, inheritance: Inheritance): Promise<Ending> {
  const { context, pipe, takesStderr } = capture;
  const presenter = new Presenter(context, request.command, request.json);
  const { job } = presenter;
  let wasSignalled = false;
  const forwarder = new SignalForwarder(inheritance.ignoresHangUp, () => {
    wasSignalled = true;
    // Whoever sends a signal may follow it with KILL.
    job.safeguard();
  });
  const stdout = pipe?.writeEnd ?? "pipe";
  const child = new Child(request.command, {
    ...inheritance,
    stdout,
    stderr: takesStderr ? stdout : "inherit",
    forwarder,
  });
  const watcher = new Watcher(job, context.config.quietSeconds);
  const reader = new OutputReader(pipe, child.process, (chunk) => {
    job.write(chunk);
    watcher.write(chunk);
  });

  const ending = await child.ended;
  const { exitCode, signal, startError } = ending;
  try {
    const background = await finishReading(
      reader,
      { command: request.command, exitCode },
      () => wasSignalled,
    );
    if (startError) notice(startError);
    if (startError && request.json) job.write(Buffer.from(`${startError}\n`));
    presenter.finish({ exitCode, signal, earlierBytes: watcher.stop() });
    if (background) notice(background);
  } catch (error) {
    notice(messageOf(error));
  }
  return ending;
}

/** Nothing when the command should write to pith's own streams. */
function prepareCapture({ command, json }: RunRequest): Capture | undefined {
  try {
    if (isExempt(command, process.env)) return undefined;
    const redirection = json || switchOf(process.env) === "on" ? "none" : findRedirection();
    if (redirection === "stdout") return undefined;
    const context = loadContext();
    return { context, pipe: openPipe(context), takesStderr: redirection === "none" };
  } catch (error) {
    notice(`the output is shown whole, as pith failed to start: ${messageOf(error)}`);
    return undefined;
  }
}

/** Runs the command, prints its display and returns how it ended, whatever goes wrong in pith. */
export function runCommand(request: RunRequest): Promise<Ending> {
  const inheritance = { descriptors: inheritedDescriptors(), ignoresHangUp: isUnderNohup() };
  const capture = prepareCapture(request);
  return capture ? runCaptured(request, capture, inheritance) : runUncaptured(request.command, inheritance);
}
