// Runs a command in the place of pith's own process: with its streams, its descriptors and its signals.
import type { Command } from "@pith/core";
import { isExempt, switchOf } from "../condense/exempt.js";
import { messageOf } from "../errors.js";
import type { Installation } from "../installation.js";
import { loadSetup, type Setup } from "../setup.js";
import { runJob } from "./capture.js";
import { Child } from "./child.js";
import { inheritedDescriptors } from "./descriptors.js";
import type { Ending } from "./ending.js";
import { isUnderNohup } from "./nohup.js";
import { type Presenter, startJob } from "./presenter.js";
import { findRedirection } from "./redirection.js";
import { SignalForwarder } from "./signals.js";

interface Capture {
  readonly setup: Setup;
  readonly leavesStderr: boolean;
}

/** Nothing when the command should write to pith's own streams. */
function prepareCapture(
  installation: Installation,
  command: Command,
  presenter: Presenter,
): Capture | undefined {
  try {
    if (isExempt(command, process.env)) return undefined;
    const redirection = presenter.needsText || switchOf(process.env) === "on" ? "none" : findRedirection();
    if (redirection === "stdout") return undefined;
    return { setup: loadSetup(installation), leavesStderr: redirection === "stderr" };
  } catch (error) {
    presenter.notice(`the output is shown whole, as pith failed to start: ${messageOf(error)}`);
    return undefined;
  }
}

/** Returns how the command ended, whatever goes wrong in pith. */
export async function runInForeground(
  installation: Installation,
  command: Command,
  presenter: Presenter,
): Promise<Ending> {
  const inherited = {
    stdin: "inherit",
    descriptors: inheritedDescriptors(),
    ignoresHangUp: isUnderNohup(),
  } as const;
  const capture = prepareCapture(installation, command, presenter);
  const job = capture && startJob(capture.setup, command, presenter);
  let wasSignalled = false;
  const supervisor = new SignalForwarder(installation, inherited.ignoresHangUp, () => {
    wasSignalled = true;
    // Whoever sends a signal may follow it with KILL.
    job?.storeSoFar();
  });
  if (job) {
    const { leavesStderr } = capture;
    return runJob(job, presenter, { ...inherited, supervisor, leavesStderr, shouldStop: () => wasSignalled });
  }
  const ending = await new Child(command, { ...inherited, supervisor, stdout: "inherit", stderr: "inherit" })
    .ended;
  if (ending.startError) presenter.notice(ending.startError);
  return ending;
}
