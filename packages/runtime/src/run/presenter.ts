import type { Command } from "@pith/core";
import { Job, type JobEnd, type Outcome } from "../condense/job.js";
import type { Setup } from "../setup.js";
import type { Reporter } from "./watcher.js";

/** Shows a run to its reader. The runtime prints nothing itself. */
export interface Presenter {
  /** True if it prints the classification, as `--json` does, and so cannot pass on raw bytes. */
  readonly needsText: boolean;
  /** Takes the whole output, as it comes, when it cannot be stored or read. */
  relay(chunk: Uint8Array): void;
  present(job: Pick<Job, "replay">, outcome: Outcome, end: JobEnd): void;
  notice(message: string): void;
  /** Called once a command has run for a moment. */
  createReporter?(job: Job, quietSeconds: number): Reporter;
}

export function startJob(setup: Setup, command: Command, { relay, needsText }: Presenter): Job {
  return new Job({ setup, command, relay, needsText });
}

/** Finishes a run that pith left alone, after all its output has gone to `relay`. */
export function presentRelayed(presenter: Presenter, end: JobEnd): void {
  presenter.present({ replay: () => [] }, { kind: "relayed", notices: [] }, end);
}

export function finishJob(job: Job, end: JobEnd, presenter: Presenter): void {
  const outcome = job.finish(end);
  presenter.present(job, outcome, end);
  job.close();
  // A display's first line names the signal.
  const isCondensed = outcome.kind === "classified" && !outcome.classification.whole;
  if (end.signal && !isCondensed) presenter.notice(`killed by ${end.signal}`);
  for (const line of new Set([...job.options.setup.notices, ...outcome.notices])) presenter.notice(line);
}
