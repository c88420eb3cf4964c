import { Registry, type Span } from "@pith/core";
import { Archive } from "../archive.js";
import type { CallPart, Entry, Format, Part, ResultPart } from "../formats/format.js";
import type { TokenCounter } from "../token-counter.js";
import { type Exchange, groupExchanges } from "./exchanges.js";
import { type FileHistory, fileHistories } from "./files.js";
import { readSteps, type Step } from "./steps.js";

export interface HistoryOptions {
  readonly format: Format;
  readonly counter: TokenCounter;
  readonly registry?: Registry | undefined;
  readonly keepThinking?: boolean | undefined;
}

/** A whole conversation, read once for every strategy. */
export class History {
  readonly format: Format;
  readonly counter: TokenCounter;
  readonly registry: Registry;
  readonly keepThinking: boolean;
  readonly archive: Archive;
  readonly exchanges: readonly Exchange[];
  readonly resultOf: ReadonlyMap<CallPart, ResultPart>;
  readonly steps: readonly Step[];
  readonly files: readonly FileHistory[];
  /** The step that set the current to-do list. */
  readonly todoStep: Step | undefined;
  readonly #broken: readonly Exchange[];
  readonly #stepOf = new Map<Part | undefined, Step>();

  constructor(
    readonly entries: readonly Entry[],
    options: HistoryOptions,
  ) {
    this.format = options.format;
    this.counter = options.counter;
    this.registry = options.registry ?? new Registry();
    this.keepThinking = options.keepThinking ?? false;
    this.archive = new Archive(entries);
    ({ exchanges: this.exchanges, resultOf: this.resultOf } = groupExchanges(entries));
    this.#broken = this.exchanges.filter(({ broken }) => broken);
    this.steps = readSteps(entries, this.resultOf);
    this.files = fileHistories(this.steps);
    this.todoStep = this.steps.findLast(({ todos, failed }) => todos && !failed);
    for (const step of this.steps) this.#stepOf.set(step.call, step).set(step.result, step);
  }

  stepOf(part: Part): Step | undefined {
    return this.#stepOf.get(part);
  }

  /** Whether a step is left to the ledger, when the messages from `tailStart` on are kept. */
  isRemoved({ position }: Step, tailStart: number): boolean {
    return position < tailStart || this.#broken.some(({ from, to }) => from <= position && position < to);
  }

  /** The archive's lines for what a step showed: its result, or the text that it wrote. */
  spanOf({ call, result, files }: Step): Span {
    const isChange = files.some(({ kind }) => kind !== "read");
    return this.archive.spanOf(isChange || !result ? call : result);
  }

  /** Stands for lines of a part, counted from its first, or for all of it. */
  stub(what: string, part: Part | Entry, lines?: Span): string {
    const whole = this.archive.spanOf(part);
    const span = lines ? { from: whole.from + lines.from - 1, to: whole.from + lines.to - 1 } : whole;
    return `[${what}: ${this.archive.recall(span)}]`;
  }
}
