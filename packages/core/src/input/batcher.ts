/** The first batch is larger so that most runs fit in it, since a tool may be recognised only by its last line. */
const FIRST_BATCH_SIZE = 256 * 1024;
const BATCH_SIZE = 60 * 1024;
/** When a line runs far past a batch's size, this much of the overflow is kept from its start and from its end. */
const KEPT_OF_LONG_LINE = 32 * 1024;
/** A lone carriage return ends a line too, so that a log with no line feeds is read in bounded memory. */
const LINE_END = /\n|\r(?=[^\r\n])/;

/** Cuts text into batches of whole lines. The batches do not depend on how the input was split into chunks. */
export class Batcher {
  readonly #onBatch: (text: string) => void;
  #size = FIRST_BATCH_SIZE;
  /** The first `#size` characters of the next batch, and what has come after them. */
  #head = "";
  #tail = "";
  /** How many characters of the last pending line were cut. */
  #cut = 0;

  constructor(onBatch: (text: string) => void) {
    this.#onBatch = onBatch;
  }

  /** What is in no batch yet. */
  get pending(): string {
    return this.#head + this.#tail;
  }

  write(chunk: string): void {
    for (let rest = chunk; rest !== ""; ) {
      const room = this.#size - this.#head.length;
      this.#head += rest.slice(0, room);
      const tail = this.#tail + rest.slice(room);
      const end = tail.search(LINE_END) + 1;
      this.#tail = this.#shorten(end === 0 ? tail : tail.slice(0, end));
      if (end === 0) return;
      this.end();
      rest = tail.slice(end);
    }
  }

  /** Passes on what is pending as a batch. */
  end(): void {
    const mark = this.#cut === 0 ? "" : `…[${this.#cut} characters cut]…`;
    const batch =
      this.#head + this.#tail.slice(0, KEPT_OF_LONG_LINE) + mark + this.#tail.slice(KEPT_OF_LONG_LINE);
    this.#head = "";
    this.#tail = "";
    this.#size = BATCH_SIZE;
    this.#cut = 0;
    this.#onBatch(batch);
  }

  #shorten(tail: string): string {
    const excess = tail.length - 2 * KEPT_OF_LONG_LINE;
    if (excess <= 0) return tail;
    this.#cut += excess;
    return tail.slice(0, KEPT_OF_LONG_LINE) + tail.slice(KEPT_OF_LONG_LINE + excess);
  }
}
