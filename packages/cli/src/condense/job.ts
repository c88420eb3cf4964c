import { basename } from "node:path";
import type { Command, Limits, RunEnd, StreamedClassification } from "@pith/core";
import { formatSize, HOST_LIMIT, newRunId, previousRun, recordEvent } from "@pith/store";
import type * as EngineBundle from "../bundles/engine.js";
import type { Context } from "../context.js";
import { loadBundle } from "../load.js";
import { messageOf } from "../print.js";
import { Recording } from "./recording.js";

const LONGEST_HEADLINE = 200;
/** Up to this size, output is read once the command has ended, so the command never waits for the engine to load. */
const HELD_BEFORE_READING = 2 ** 18;

/** Stands for the command of output that came without one. Two such runs have nothing in common. */
export const UNKNOWN_COMMAND = "output";

export interface JobOptions {
  readonly context: Context;
  readonly command: Command;
  /** Takes the whole output when it cannot be stored or read. */
  readonly relay: (chunk: Uint8Array) => void;
  /** Classify even small output of a command that succeeded. */
  readonly alwaysClassify?: boolean | undefined;
  readonly session?: string | undefined;
  /** Lowers the configured cap. */
  readonly displayCap?: number | undefined;
}

export interface JobEnd extends Pick<RunEnd, "exitCode" | "signal" | "partial"> {
  /** What the agent would have seen without pith. By default, the output up to a host's usual limit. */
  readonly seenBytes?: number | undefined;
  /** Bytes that the agent was shown while the command ran. */
  readonly earlierBytes?: number | undefined;
  /** Unless the display leaves something out and is shorter than this, the job is `dropped`. */
  readonly onlyIfShorterThan?: number | undefined;
}

/**
 * - `unread`: small output of a command that succeeded. Show the bytes.
 * - `classified`: show the display.
 * - `relayed`: everything has gone to `relay`.
 * - `dropped`: nothing was stored or counted.
 */
export type Outcome = { readonly notices: readonly string[] } & (
  | { readonly kind: "unread"; readonly bytes: Buffer }
  | { readonly kind: "classified"; readonly classification: StreamedClassification; readonly runId?: string }
  | { readonly kind: "relayed" | "dropped" }
);

/** Names a run that the engine never saw. Only a plain program name passes, so no argument can. */
function programOf(command: Command): string {
  const [first = ""] = typeof command === "string" ? command.trim().split(/\s/, 1) : command;
  return /^[\w./+-]{1,200}$/.test(first) ? basename(first) : "other";
}

/** One command's output on its way to a display: stores it, feeds the engine and counts the result. */
export class Job {
  readonly #options: JobOptions;
  readonly #limits: Limits;
  readonly #heldSize: number;
  readonly #id = newRunId();
  readonly #recording: Recording;
  #engine: EngineBundle.Engine | undefined;
  #idWasShown = false;
  #isComplete = false;

  constructor(options: JobOptions) {
    const { context, command, session, relay, displayCap = Number.POSITIVE_INFINITY } = options;
    const { limits } = context.config;
    this.#options = options;
    this.#limits = { ...limits, displayCap: Math.min(limits.displayCap, displayCap) };
    // The engine catches up from the store, which must still have every byte.
    this.#heldSize = Math.min(HELD_BEFORE_READING, context.config.retention.maxRunBytes / 4);
    const run = { id: this.#id, command, cwd: context.cwd, startedAt: Date.now(), session };
    this.#recording = new Recording(context, run, limits.smallThreshold, relay);
  }

  get isRelaying(): boolean {
    return this.#recording.failure !== undefined;
  }

  /** The chunk is not kept, so its buffer can be used again. */
  write(chunk: Uint8Array): void {
    if (!this.#engine && this.#recording.size + chunk.length > this.#heldSize) this.#startEngine(true);
    this.#recording.write(chunk);
    this.#guard(() => this.#engine?.condenser.write(chunk));
  }

  /** Stores what there is so far, in case pith is killed. */
  safeguard(): void {
    if (this.#recording.size > 0) this.#recording.store();
  }

  /** The id for a reader who is told it before the end. Absent when the output is being relayed. */
  announce(): string | undefined {
    this.#idWasShown = this.#recording.store();
    return this.#idWasShown ? this.#id : undefined;
  }

  /** The output, unless it was relayed. Each chunk is valid until the next is asked for. */
  replay(): Iterable<Buffer> {
    return this.#recording.replay();
  }

  finish(end: JobEnd): Outcome {
    const recording = this.#recording;
    const isSmall = recording.size <= this.#limits.smallThreshold;
    if (!isSmall || end.exitCode || this.#options.alwaysClassify) this.#startEngine(false);
    const classification = this.#classify(end);
    const notices = [...(this.#engine?.notices ?? []), ...(classification?.notices ?? [])];
    const whole = classification?.whole ?? true;
    const shownBytes = classification ? Buffer.byteLength(classification.display) : recording.size;

    if (end.onlyIfShorterThan !== undefined && (whole || shownBytes >= end.onlyIfShorterThan)) {
      recording.discard();
      return { kind: "dropped", notices };
    }
    const isKept = (!whole || !isSmall || this.#idWasShown) && this.#complete(end, classification);
    if (recording.failure !== undefined) {
      this.#count(end, Math.min(recording.size, HOST_LIMIT), undefined);
      return { kind: "relayed", notices: [...notices, `the output is shown whole, as ${recording.failure}`] };
    }
    this.#count(end, shownBytes, classification);
    if (classification)
      return { kind: "classified", classification, runId: isKept ? this.#id : undefined, notices };
    const bytes = Buffer.concat(Array.from(recording.replay(), (chunk) => Buffer.from(chunk)));
    return { kind: "unread", bytes, notices };
  }

  /** Call last. A small run that was stored only as a safeguard is deleted. */
  close(): void {
    if (this.#isComplete) this.#recording.close();
    else this.#recording.discard();
  }

  #complete(
    { exitCode, signal, partial }: JobEnd,
    classification: StreamedClassification | undefined,
  ): boolean {
    const headline = classification?.display.slice(0, LONGEST_HEADLINE).split("\n", 1)[0];
    const snapshot = classification?.snapshot;
    this.#isComplete = this.#recording.complete({ exitCode, signal, partial, headline, snapshot });
    return this.#isComplete;
  }

  #startEngine(isLong: boolean): void {
    const { context, command } = this.#options;
    this.#guard(() => {
      if (this.#engine) return;
      const { startEngine } = loadBundle<typeof EngineBundle>("engine");
      this.#engine = startEngine(context, command, this.#limits, isLong);
      for (const chunk of this.#recording.replay()) this.#engine.condenser.write(chunk);
    });
  }

  #classify({ exitCode, signal, partial }: JobEnd): StreamedClassification | undefined {
    const { context, command } = this.#options;
    const gap = this.#recording.flush();
    return this.#guard(() =>
      this.#engine?.condenser.finish({
        exitCode,
        signal,
        partial,
        runId: this.#id,
        remark: gap && `over the size cap: ${formatSize(gap.bytes)} in the middle were not stored`,
        previous:
          command === UNKNOWN_COMMAND ? undefined : previousRun(context.store, { command, cwd: context.cwd }),
      }),
    );
  }

  /** A fault in the engine must not cost the output. */
  #guard<T>(work: () => T): T | undefined {
    try {
      return this.#recording.failure === undefined ? work() : undefined;
    } catch (error) {
      this.#recording.giveUp(`pith failed to read it: ${messageOf(error).split("\n", 1)[0]}`);
      return undefined;
    }
  }

  #count(end: JobEnd, shownBytes: number, classification: StreamedClassification | undefined): void {
    const { context, command } = this.#options;
    if (!context.config.statistics) return;
    const { size } = this.#recording;
    const description = this.#engine?.condenser.description;
    const isUnknown = classification?.patterns.length === 0 && !description?.category;
    recordEvent(context.store, {
      type: "run",
      tool: description?.label ?? programOf(command),
      size,
      before: end.seenBytes ?? Math.min(size, HOST_LIMIT),
      after: shownBytes + (end.earlierBytes ?? 0),
      id: classification?.whole === false ? this.#id : undefined,
      patterns: classification?.patterns,
      unknown: isUnknown && size > this.#limits.smallThreshold ? true : undefined,
    });
  }
}
