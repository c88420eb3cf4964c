import type { Command, Limits, Progress, RunEnd, RunStart, StreamedClassification } from "@pith/core";
import { HOST_CHARACTERS } from "@pith/core/internal";
import { formatSize, previousRun, recordEvent, rememberRun } from "@pith/store";
import { messageOf } from "../errors.js";
import type { Setup } from "../setup.js";
import type { Engine } from "./engine.js";
import { mainProgramOf } from "./main-program.js";
import { Recording } from "./recording.js";

const LONGEST_HEADLINE = 200;
const NO_RUN = "none";
/** Stands in a display for a byte that is no text. */
const NOT_TEXT = "\ufffd";
/** Up to this size, output is read once the command has ended, so the command never waits for the engine to load. */
const HELD_BEFORE_READING = 2 ** 18;

/** The placeholder command for output that came without one. Such runs are never compared with each other. */
export const UNKNOWN_COMMAND = "output";

export interface JobOptions extends Pick<RunStart, "category"> {
  readonly setup: Setup;
  readonly command: Command;
  /** Takes the whole output when it cannot be stored or read. */
  readonly relay: (chunk: Uint8Array) => void;
  /** The caller shows the classification, and cannot pass on bytes. So even small output is classified. */
  readonly needsText?: boolean | undefined;
  readonly session?: string | undefined;
  /** Lowers the configured cap. */
  readonly displayCap?: number | undefined;
  /** False keeps the run out of the statistics, as when the agent will not read the display. */
  readonly isCounted?: boolean | undefined;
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
 * - `whole`: show the bytes, which `replay` gives.
 * - `classified`: show the display.
 * - `relayed`: everything has gone to `relay`.
 * - `dropped`: nothing was stored or counted.
 */
export type Outcome = { readonly notices: readonly string[] } & (
  | { readonly kind: "classified"; readonly classification: StreamedClassification; readonly runId?: string }
  | { readonly kind: "whole" | "relayed" | "dropped" }
);

/** One command's output on its way to a display: stores it, feeds the engine and counts the result. */
export class Job {
  readonly options: JobOptions;
  readonly #limits: Limits;
  readonly #heldSize: number;
  readonly #recording: Recording;
  #engine: Engine | undefined;
  #isComplete = false;

  constructor(options: JobOptions) {
    const { setup, command, session, relay, displayCap = Number.POSITIVE_INFINITY } = options;
    const { limits } = setup.config;
    this.options = options;
    this.#limits = { ...limits, displayCap: Math.min(limits.displayCap, displayCap) };
    // The engine catches up from the store, which must still have every byte.
    this.#heldSize = Math.min(HELD_BEFORE_READING, setup.config.retention.maxRunBytes / 4);
    const largestWhole = Math.max(this.#limits.displayCap, limits.smallThreshold);
    this.#recording = new Recording(setup, { command, session }, largestWhole, relay);
  }

  get isRelaying(): boolean {
    return this.#recording.failure !== undefined;
  }

  /** The chunk is not kept, so its buffer can be used again. */
  write(chunk: Uint8Array): void {
    if (!this.#engine && this.#recording.size + chunk.length > this.#heldSize) this.#startEngine();
    this.#recording.write(chunk);
    this.#guard(() => this.#engine?.condenser.write(chunk));
  }

  /** Stores what there is so far, in case pith is killed. */
  storeSoFar(): void {
    if (this.#recording.size > 0) this.#recording.store();
  }

  /** Stores the run so far and returns its id, for a notice while it runs. Absent when the output is being relayed. */
  publishId(): string | undefined {
    return this.#recording.store() ? this.#recording.id : undefined;
  }

  /** For a notice while the command runs. */
  readSoFar(): Progress {
    this.#startEngine();
    return this.#guard(() => this.#engine?.condenser.soFar()) ?? { problems: [], lastLine: 1 };
  }

  /** The output, unless it was relayed. Each chunk is valid until the next is asked for. */
  replay(): Iterable<Buffer> {
    return this.#recording.replay();
  }

  finish(end: JobEnd): Outcome {
    const recording = this.#recording;
    const isSmall = recording.size <= this.#limits.smallThreshold;
    if (!isSmall || end.exitCode || this.options.needsText) this.#startEngine();
    const classification = this.#classify(end);
    const notices = [...(this.#engine?.notices ?? []), ...(classification?.notices ?? [])];
    const whole = classification?.whole ?? true;
    const shownBytes = classification ? Buffer.byteLength(classification.display) : recording.size;

    if (whole && (end.exitCode === 0 || classification?.snapshot)) this.#endComparison();
    if (end.onlyIfShorterThan !== undefined && (whole || shownBytes >= end.onlyIfShorterThan)) {
      recording.discard();
      return { kind: "dropped", notices };
    }
    const { needsText } = this.options;
    const losesBytes = needsText && classification?.display.includes(NOT_TEXT);
    const isKept = (!whole || losesBytes) && this.#complete(end, classification);
    if (recording.failure !== undefined) {
      this.#count(end, Math.min(recording.size, HOST_CHARACTERS), undefined);
      return { kind: "relayed", notices: [...notices, `the output is shown whole, as ${recording.failure}`] };
    }
    this.#count(end, shownBytes, classification);
    if (!classification || (whole && !needsText)) return { kind: "whole", notices };
    return { kind: "classified", classification, runId: isKept ? recording.id : undefined, notices };
  }

  /** Call last. Output that was shown whole is deleted, if it was stored along the way. */
  close(): void {
    if (this.#isComplete) this.#recording.close();
    else this.#recording.discard();
  }

  #complete(
    { exitCode, signal, partial }: JobEnd,
    classification: StreamedClassification | undefined,
  ): boolean {
    const headline = classification?.headline.slice(0, LONGEST_HEADLINE);
    const snapshot = classification?.snapshot;
    const { category } = this.options;
    const display = classification && { text: classification.display, limits: this.#limits, category };
    this.#isComplete = this.#recording.complete({ exitCode, signal, partial, headline, snapshot, display });
    return this.#isComplete;
  }

  /** This run is shown whole and not stored. Clear the pointer, so the next is not compared with an outdated run. */
  #endComparison(): void {
    const { setup, command } = this.options;
    const invocation = { command, cwd: setup.cwd };
    try {
      if (previousRun(setup.store, invocation)) rememberRun(setup.store, invocation, NO_RUN);
    } catch {
      // No command fails because of the store.
    }
  }

  #startEngine(): void {
    const { setup, command, category } = this.options;
    const start = { command, category, cwd: setup.cwd, limits: this.#limits };
    this.#engine ??= this.#guard(() => setup.installation.startEngine(setup, start, () => this.replay()));
  }

  #classify({ exitCode, signal, partial }: JobEnd): StreamedClassification | undefined {
    const { setup, command } = this.options;
    const gap = this.#recording.flush();
    return this.#guard(() =>
      this.#engine?.condenser.finish({
        exitCode,
        signal,
        partial,
        runId: this.#recording.id,
        remark: gap && `over the size cap: ${formatSize(gap.bytes)} in the middle were not stored`,
        previous:
          command === UNKNOWN_COMMAND ? undefined : previousRun(setup.store, { command, cwd: setup.cwd }),
      }),
    );
  }

  /** If the engine throws, relay the raw output instead, so that none is lost. */
  #guard<T>(work: () => T): T | undefined {
    try {
      return this.#recording.failure === undefined ? work() : undefined;
    } catch (error) {
      this.#recording.giveUp(`pith failed to read it: ${messageOf(error).split("\n", 1)[0]}`);
      return undefined;
    }
  }

  #count(end: JobEnd, shownBytes: number, classification: StreamedClassification | undefined): void {
    const { setup, command, isCounted = true } = this.options;
    if (!setup.config.statistics || !isCounted) return;
    const { size } = this.#recording;
    const description = this.#engine?.condenser.description;
    const isUnknown = classification?.patterns.length === 0 && !description?.category;
    recordEvent(setup.store, {
      type: "run",
      tool: description?.programs.length ? description.label : mainProgramOf(command),
      size,
      before: end.seenBytes ?? Math.min(size, HOST_CHARACTERS),
      after: shownBytes + (end.earlierBytes ?? 0),
      id: classification?.whole === false ? this.#recording.id : undefined,
      patterns: classification?.patterns,
      unknown: isUnknown && size > this.#limits.smallThreshold ? true : undefined,
    });
  }
}
