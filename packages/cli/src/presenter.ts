import type { StreamedClassification } from "@pith/core";
import { OutputDecoder } from "@pith/core/internal";
import type { Job, JobEnd, Outcome, Presenter } from "@pith/runtime/internal";
import { hasColour } from "./colour.js";
import { notice, print } from "./print.js";
import type * as Progress from "./startup/bundles/progress.js";
import { loadBundle } from "./startup/load.js";
import { WholeOutput } from "./whole-output.js";

/** Prints `"key":"…"` from chunks, since an output can be larger than any string. */
function printStreamedField(key: string, chunks: Iterable<Uint8Array>): void {
  const decoder = new OutputDecoder();
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  print(`,"${key}":"`);
  for (const chunk of chunks) if (!print(escaped(decoder.write(chunk)))) return;
  print(`${escaped(decoder.end())}"`);
}

function loadProgress(): typeof Progress {
  return loadBundle<typeof Progress>("progress");
}

function printDisplay(classification: StreamedClassification, output: WholeOutput): void {
  if (output.isMidLine) print("\n");
  print(hasColour() ? loadProgress().paintDisplay(classification) : classification.display);
}

function printAsText(job: Pick<Job, "replay">, outcome: Outcome, end: JobEnd, output: WholeOutput): void {
  if (outcome.kind === "whole") output.print(job.replay());
  if (outcome.kind !== "classified") return;
  const { classification } = outcome;
  // The start of the output was already printed. If the rest is no longer than the display, print the rest instead.
  const displayBytes = Buffer.byteLength(classification.display);
  if (output.printedBytes > 0 && output.isRestWithin(displayBytes, job.replay())) {
    output.print(job.replay());
    if (end.signal) notice(`killed by ${end.signal}`);
  } else printDisplay(classification, output);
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

function jsonPresenter(): Presenter {
  // Output that could not be stored is held in memory until the JSON is printed.
  const relayed: Buffer[] = [];
  return {
    needsText: true,
    relay: (chunk) => relayed.push(Buffer.from(chunk)),
    present: (job, outcome, end) => printAsJson(job, outcome, end, relayed),
    notice,
    createReporter: (job, quietSeconds) => new (loadProgress().ProgressReporter)(job, quietSeconds),
  };
}

function textPresenter(): Presenter {
  const output = new WholeOutput();
  return {
    needsText: false,
    relay: (chunk) => output.relay(chunk),
    present: (job, outcome, end) => printAsText(job, outcome, end, output),
    notice,
    createReporter: (job, quietSeconds) => new (loadProgress().ProgressReporter)(job, quietSeconds, output),
  };
}

/** Puts a run's result on stdout, as a display or as JSON, and its notices on stderr. */
export function createPresenter(json: boolean): Presenter {
  return json ? jsonPresenter() : textPresenter();
}
