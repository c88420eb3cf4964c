const NEWLINE = 10;
/** An unfinished line that waits this long is a prompt, or a progress bar. */
const HOLD_MS = 50;

/** Passes on one of two streams in whole lines, so that the other cannot break into a line. */
export class LineMerger {
  readonly #onChunk: (chunk: Uint8Array) => void;
  #held: Buffer | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(onChunk: (chunk: Uint8Array) => void) {
    this.#onChunk = onChunk;
  }

  write(chunk: Buffer): void {
    const end = chunk.lastIndexOf(NEWLINE) + 1;
    this.flush();
    if (end > 0) this.#onChunk(chunk.subarray(0, end));
    if (end === chunk.length) return;
    this.#held = chunk.subarray(end);
    this.#timer = setTimeout(() => this.flush(), HOLD_MS);
  }

  flush(): void {
    clearTimeout(this.#timer);
    if (this.#held) this.#onChunk(this.#held);
    this.#held = undefined;
  }
}
