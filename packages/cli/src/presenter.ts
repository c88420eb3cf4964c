import { OutputDecoder } from "@pith/core";
import type { Job, JobEnd, Outcome, Presenter } from "@pith/runtime/internal";
import { paintMark } from "./colour.js";
import { notice, print } from "./print.js";
import type * as Progress from "./startup/bundles/progress.js";
import { loadBundle } from "./startup/load.js";

/** Prints `"key":"…"` from chunks, since an output can be larger than any string. */
function printStreamedField(key: string, chunks: Iterable<Uint8Array>): void {
  const decoder = new OutputDecoder();
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  print(`,"${key}":"`);
  for (const chunk of chunks) if (!print(escaped(decoder.write(chunk)))) return;
  print(`${escaped(decoder.end())}"`);
}

function printDisplay(job: Pick<Job, "replay">, outcome: Outcome): void {
  if (outcome.kind === "classified") print(paintMark(outcome.classification.display));
  if (outcome.kind === "whole") for (const chunk of job.replay()) print(chunk);
}

function printAsJson(
  job: Pick<Job, "replay">,
  outcome: Outcome,
  { exitCode, signal }: JobEnd,
  relayed: readonly Buffer[],
): void {
  const open = (fields: object): boolean =>
    print(JSON.stringify({ ...fields, exitCode, signal }).slice(0, -1));
  if (outcome.kind === "classified") {
    const { kind, ...fields } = outcome.classification;
    open({ kind, ...fields, runId: outcome.runId });
    if (kind === "Bounded" || kind === "Large") printStreamedField("output", job.replay());
  } else {
    const variant = exitCode
      ? { kind: "Failure", label: "output", verdict: "failed" }
      : { kind: "Passthrough", verdict: "unknown" };
    open({ ...variant, problems: [], whole: true, patterns: [], notices: outcome.notices });
    for (const key of ["output", "display"]) printStreamedField(key, relayed);
  }
  print("}\n");
}

/** Puts a run's result on stdout, as a display or as JSON, and its notices on stderr. */
export function createPresenter(json: boolean): Presenter {
  // For JSON, output that could not be stored has nowhere else to wait.
  const relayed: Buffer[] = [];
  return {
    needsText: json,
    relay: json ? (chunk) => relayed.push(Buffer.from(chunk)) : print,
    present: json ? (job, outcome, end) => printAsJson(job, outcome, end, relayed) : printDisplay,
    notice,
    createReporter: (...args) => new (loadBundle<typeof Progress>("progress").ProgressReporter)(...args),
  };
}
