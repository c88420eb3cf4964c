import { recordStalledRegex } from "./match/regex-timer.js";
import { TimeLimitError, withinTimeLimit } from "./time-limit.js";

/** Each time limit starts a thread, so small chunks are gathered under one. */
const SLICE_SIZE = 2 ** 18;
/** Over ten times what a slice normally takes to read. It also bounds how long pith takes to react to a signal. */
const SLICE_LIMIT_MS = 2000;

/** The output from its start, at least as far as it has been written. */
export type Replay = () => Iterable<Uint8Array>;

interface Sink {
  write(chunk: Uint8Array): void;
}

/**
 * Writes to a sink under a time limit, so that no regex can stall it. An interrupted sink is in no known state, so
 * a new one reads the output again.
 */
export class StallGuard<Guarded extends Sink> {
  readonly #create: () => Guarded;
  readonly #replay: Replay;
  readonly #slice = Buffer.allocUnsafe(SLICE_SIZE);
  #sliceLength = 0;
  #size = 0;
  #limitMs = SLICE_LIMIT_MS;
  sink: Guarded;

  constructor(create: () => Guarded, replay: Replay) {
    this.#create = create;
    this.#replay = replay;
    this.sink = create();
  }

  write(chunk: Uint8Array): void {
    this.#size += chunk.length;
    try {
      this.#gather(chunk);
    } catch (error) {
      this.#restartAfter(error);
    }
  }

  /** Writes any buffered output to the sink, and then calls `question` on it, under the time limit. */
  ask<Result>(question: (sink: Guarded) => Result): Result {
    for (;;) {
      try {
        return withinTimeLimit(this.#limitMs, () => {
          this.#readSlice();
          return question(this.sink);
        });
      } catch (error) {
        this.#restartAfter(error);
      }
    }
  }

  #gather(chunk: Uint8Array): void {
    for (let rest = chunk; rest.length > 0; ) {
      const piece = rest.subarray(0, SLICE_SIZE - this.#sliceLength);
      this.#slice.set(piece, this.#sliceLength);
      this.#sliceLength += piece.length;
      rest = rest.subarray(piece.length);
      if (this.#sliceLength === SLICE_SIZE) withinTimeLimit(this.#limitMs, () => this.#readSlice());
    }
  }

  #readSlice(): void {
    this.sink.write(this.#slice.subarray(0, this.#sliceLength));
    this.#sliceLength = 0;
  }

  #restartAfter(error: unknown): void {
    if (!(error instanceof TimeLimitError)) throw error;
    // If no regex stalled, the machine is slow or was asleep.
    if (!recordStalledRegex()) this.#limitMs *= 2;
    this.sink = this.#create();
    this.#sliceLength = 0;
    try {
      let left = this.#size;
      for (const chunk of this.#replay()) {
        this.#gather(chunk.subarray(0, left));
        left = Math.max(0, left - chunk.length);
      }
    } catch (again) {
      this.#restartAfter(again);
    }
  }
}
