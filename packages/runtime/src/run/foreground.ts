// Runs a command as if pith were not there: with pith's own streams, descriptors and signals.
import type { Command } from "@pith/core";
import { isExempt, switchOf } from "../condense/exempt.js";
import { messageOf } from "../errors.js";
import type { Installation } from "../installation.js";
import { loadSetup, type Setup } from "../setup.js";
import { captureCommand, runJob } from "./capture.js";
import { Child } from "./child.js";
import { inheritedDescriptors } from "./descriptors.js";
import type { Ending } from "./ending.js";
import { isUnderNohup } from "./nohup.js";
import { type Presenter, presentRelayed, startJob } from "./presenter.js";
import { findRedirection } from "./redirection.js";
import { SignalForwarder } from "./signals.js";

interface Capture {
  readonly setup: Setup;
  readonly leavesStderr: boolean;
  /** The output is neither condensed nor stored, and is captured only to be presented as text. */
  readonly leavesAlone: boolean;
}

/** Returns undefined if the command should write straight to pith's own streams. */
function prepareCapture(
  installation: Installation,
  command: Command,
  presenter: Presenter,
): Capture | undefined {
  try {
    const leavesAlone = isExempt(command, process.env);
    if (leavesAlone && !presenter.needsText) return undefined;
    const isAskedFor = presenter.needsText || switchOf(process.env) === "on";
    const redirection = isAskedFor ? "none" : findRedirection(installation);
    if (redirection === "stdout") return undefined;
    return { setup: loadSetup(installation), leavesStderr: redirection === "stderr", leavesAlone };
  } catch (error) {
    presenter.notice(`the output is shown whole, as pith failed to start: ${messageOf(error)}`);
    return undefined;
  }
}

/** What a command gets from pith's own process. Call it before opening anything. */
export function inheritedOptions(): { stdin: "inherit"; descriptors: number[]; ignoresHangUp: boolean } {
  return { stdin: "inherit", descriptors: inheritedDescriptors(), ignoresHangUp: isUnderNohup() };
}

/** Returns how the command ended, whatever goes wrong in pith. */
export async function runInForeground(
  installation: Installation,
  command: Command,
  presenter: Presenter,
): Promise<Ending> {
  const inherited = inheritedOptions();
  const capture = prepareCapture(installation, command, presenter);
  const job = capture && !capture.leavesAlone ? startJob(capture.setup, command, presenter) : undefined;
  let wasSignalled = false;
  const supervisor = new SignalForwarder(installation, inherited.ignoresHangUp, () => {
    wasSignalled = true;
    // Store the output now, since whoever sent the signal may follow it with KILL.
    job?.storeSoFar();
  });
  if (capture) {
    const options = {
      ...inherited,
      supervisor,
      leavesStderr: capture.leavesStderr,
      shouldStop: () => wasSignalled,
    };
    if (job) return runJob(job, presenter, options);
    const ending = await captureCommand(capture.setup, command, presenter.relay, options);
    if (ending.startError) presenter.notice(ending.startError);
    presentRelayed(presenter, ending);
    return ending;
  }
  const options = { ...inherited, supervisor, stdout: "inherit", stderr: "inherit" } as const;
  const ending = await new Child(installation, command, options).ended;
  if (ending.startError) presenter.notice(ending.startError);
  return ending;
}
