import { countNewlines, NEWLINE } from "./bytes.js";

/** Keeps the last `capacity` bytes of a stream, and counts what falls off the front. */
export class Tail {
  readonly #capacity: number;
  /** Twice the capacity, so that bytes move only once for each `capacity` that arrives. */
  readonly #buffer: Buffer;
  #length = 0;
  /** `droppedBytes` at the last `finish`, so that asking again drops no further line. */
  #droppedAtFinish = 0;
  droppedBytes = 0;
  droppedLines = 0;

  constructor(capacity: number) {
    this.#capacity = capacity;
    this.#buffer = Buffer.allocUnsafe(2 * capacity);
  }

  write(chunk: Uint8Array): void {
    for (let from = 0; from < chunk.length; from += this.#capacity) {
      const piece = chunk.subarray(from, from + this.#capacity);
      if (this.#length + piece.length > this.#buffer.length) this.#drop(this.#length - this.#capacity);
      this.#buffer.set(piece, this.#length);
      this.#length += piece.length;
    }
  }

  /** Returns the kept bytes. If any were dropped, it starts at the beginning of a line where possible. */
  finish(): Buffer {
    if (this.#length > this.#capacity) this.#drop(this.#length - this.#capacity);
    if (this.droppedBytes > this.#droppedAtFinish) {
      this.#drop(this.#buffer.subarray(0, this.#length - 1).indexOf(NEWLINE) + 1);
      this.#droppedAtFinish = this.droppedBytes;
    }
    return this.#buffer.subarray(0, this.#length);
  }

  #drop(length: number): void {
    this.droppedBytes += length;
    this.droppedLines += countNewlines(this.#buffer.subarray(0, length));
    this.#buffer.copyWithin(0, length, this.#length);
    this.#length -= length;
  }
}
