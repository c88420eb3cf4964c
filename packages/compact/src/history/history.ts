import { Registry, type Span } from "@pith/core";
import { Archive, type Place, recallCommand } from "../archive/archive.js";
import type { RestoredTranscript } from "../archive/restore.js";
import type { CallPart, Entry, Format, Part, ResultPart } from "../formats/format.js";
import { Thinner } from "../thin/thinner.js";
import type { TokenCounter } from "../token-counter.js";
import { continuesOnServer } from "../transcript.js";
import { type Exchange, groupExchanges } from "./exchanges.js";
import { Failures } from "./failures.js";
import { type FileHistory, fileHistories } from "./files.js";
import { readSteps, type Step } from "./steps.js";

export interface HistoryOptions {
  readonly counter: TokenCounter;
  readonly registry?: Registry | undefined;
  readonly keepThinking?: boolean | undefined;
}

/** A whole conversation, read once for every strategy. */
export class History {
  readonly entries: readonly Entry[];
  readonly format: Format;
  readonly counter: TokenCounter;
  readonly registry: Registry;
  readonly keepThinking: boolean;
  readonly archive: Archive;
  readonly exchanges: readonly Exchange[];
  readonly resultOf: ReadonlyMap<CallPart, ResultPart>;
  readonly steps: readonly Step[];
  readonly files: readonly FileHistory[];
  readonly failures: Failures;
  readonly thinner: Thinner;
  /** The step that set the current to-do list. */
  readonly todoStep: Step | undefined;
  /** The exchanges that a provider would refuse. */
  readonly broken: readonly Exchange[];
  readonly #stepOf = new Map<Part | undefined, Step>();

  constructor(transcript: RestoredTranscript, options: HistoryOptions) {
    const { entries, format, saved } = transcript;
    this.entries = entries;
    this.format = format;
    this.counter = options.counter;
    this.registry = options.registry ?? new Registry();
    this.keepThinking = options.keepThinking ?? false;
    this.archive = new Archive(entries, saved);
    const { exchanges, resultOf } = groupExchanges(entries, continuesOnServer(transcript));
    this.exchanges = exchanges;
    this.resultOf = resultOf;
    this.broken = exchanges.filter(({ broken }) => broken);
    this.steps = readSteps(entries, resultOf);
    this.files = fileHistories(this.steps);
    this.failures = new Failures(this.steps, this.files, this.registry);
    this.todoStep = this.steps.findLast(({ todos, failed }) => todos && !failed);
    for (const step of this.steps) this.#stepOf.set(step.call, step).set(step.result, step);
    this.thinner = new Thinner(this);
  }

  stepOf(part: Part): Step | undefined {
    return this.#stepOf.get(part);
  }

  /** Whether a step is left to the ledger, when the messages from `tailStart` on are kept. */
  isRemoved({ position }: Pick<Step, "position">, tailStart: number): boolean {
    return position < tailStart || this.broken.some(({ from, to }) => from <= position && position < to);
  }

  /** The archive's lines for what a step showed: its result, or the text that it wrote. */
  placeOf({ call, result, files }: Step): Place {
    const isChange = files.some(({ kind }) => kind !== "read");
    return this.archive.placeOf(isChange || !result ? call : result);
  }

  /** Stands for lines of a part, counted from its first, or for all of it. */
  stub(what: string, part: Part | Entry, lines?: Span): string {
    const whole = this.archive.placeOf(part);
    const span = lines && { from: whole.from + lines.from - 1, to: whole.from + lines.to - 1 };
    return `[${what}: ${recallCommand({ ...whole, ...span })}]`;
  }
}
