/** The first batch is the larger, since a tool may be recognised only by the last line of a run. */
const FIRST_BATCH_SIZE = 256 * 1024;
const BATCH_SIZE = 60 * 1024;
/** Of a line that runs on past the end of a batch, this much is kept from there, and as much from its own end. */
const KEPT_OF_LONG_LINE = 32 * 1024;
/** A lone carriage return ends a line too, so that a log with no line feeds is read in bounded memory. */
const LINE_END = /\n|\r(?=[^\r\n])/g;

/** Cuts text into batches of whole lines. Where its chunks were cut makes no difference. */
export class Batcher {
  readonly #onBatch: (text: string) => void;
  #size = FIRST_BATCH_SIZE;
  #pending = "";
  /** How many characters of the last pending line were cut. */
  #cut = 0;

  constructor(onBatch: (text: string) => void) {
    this.#onBatch = onBatch;
  }

  write(chunk: string): void {
    this.#pending += chunk;
    while (this.#pending.length > this.#size) {
      LINE_END.lastIndex = this.#size;
      if (!LINE_END.test(this.#pending)) {
        this.#pending = this.#shorten(this.#pending);
        return;
      }
      this.#flush(LINE_END.lastIndex);
    }
  }

  end(): void {
    this.#flush(this.#pending.length);
  }

  #shorten(text: string): string {
    const start = this.#size + KEPT_OF_LONG_LINE;
    const excess = text.length - start - KEPT_OF_LONG_LINE;
    if (excess <= 0) return text;
    this.#cut += excess;
    return text.slice(0, start) + text.slice(start + excess);
  }

  #flush(length: number): void {
    const text = this.#shorten(this.#pending.slice(0, length));
    const start = this.#size + KEPT_OF_LONG_LINE;
    const mark = `…[${this.#cut} characters cut]…`;
    this.#onBatch(this.#cut === 0 ? text : text.slice(0, start) + mark + text.slice(start));
    this.#pending = this.#pending.slice(length);
    this.#size = BATCH_SIZE;
    this.#cut = 0;
  }
}
