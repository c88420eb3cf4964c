import { type Command, OutputDecoder } from "@pith/core";
import { paintMark } from "../colour.js";
import type { Context } from "../context.js";
import { notice, print } from "../print.js";
import { Job, type JobEnd, type Outcome } from "./job.js";

/** Prints `"key":"…"` from chunks, since an output can be larger than any string. */
function printStreamedField(key: string, chunks: Iterable<Uint8Array>): void {
  const decoder = new OutputDecoder();
  const escaped = (text: string): string => JSON.stringify(text).slice(1, -1);
  print(`,"${key}":"`);
  for (const chunk of chunks) if (!print(escaped(decoder.write(chunk)))) return;
  print(`${escaped(decoder.end())}"`);
}

/** A job whose result goes to stdout, as a display or as JSON. */
export class Presenter {
  readonly job: Job;
  readonly #context: Context;
  readonly #json: boolean;
  /** For JSON, output that could not be stored has nowhere else to wait. */
  readonly #relayed: Buffer[] = [];

  constructor(context: Context, command: Command, json: boolean) {
    const relay = (chunk: Uint8Array): unknown =>
      json ? this.#relayed.push(Buffer.from(chunk)) : print(chunk);
    this.job = new Job({ context, command, relay, needsText: json });
    this.#context = context;
    this.#json = json;
  }

  finish(end: JobEnd): void {
    const outcome = this.job.finish(end);
    if (this.#json) this.#printJson(outcome, end);
    else this.#printDisplay(outcome);
    this.job.close();
    const isCondensed = outcome.kind === "classified" && !outcome.classification.whole;
    if (end.signal && !(isCondensed && outcome.classification.display.includes(end.signal))) {
      notice(`killed by ${end.signal}`);
    }
    for (const line of new Set([...this.#context.notices, ...outcome.notices])) notice(line);
  }

  #printDisplay(outcome: Outcome): void {
    if (outcome.kind === "classified") print(paintMark(outcome.classification.display));
    if (outcome.kind === "whole") for (const chunk of this.job.replay()) print(chunk);
  }

  #printJson(outcome: Outcome, { exitCode, signal }: JobEnd): void {
    const open = (fields: object): boolean =>
      print(JSON.stringify({ ...fields, exitCode, signal }).slice(0, -1));
    if (outcome.kind === "classified") {
      const { kind, ...fields } = outcome.classification;
      open({ kind, ...fields, runId: outcome.runId });
      if (kind === "Bounded" || kind === "Large") printStreamedField("output", this.job.replay());
    } else {
      const variant = exitCode
        ? { kind: "Failure", label: "output", verdict: "failed" }
        : { kind: "Passthrough", verdict: "unknown" };
      open({ ...variant, problems: [], whole: true, patterns: [], notices: outcome.notices });
      for (const key of ["output", "display"]) printStreamedField(key, this.#relayed);
    }
    print("}\n");
  }
}
