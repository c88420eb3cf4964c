import { print } from "./print.js";

const NEWLINE = 10;

/** Prints the command's own bytes to stdout. Some may go out while it still runs, and those are not printed again. */
export class WholeOutput {
  printedBytes = 0;
  isMidLine = false;
  #relayedBytes = 0;

  /** `chunks` start at the output's first byte. */
  print(chunks: Iterable<Uint8Array>): void {
    let offset = 0;
    for (const chunk of chunks) {
      this.#printAt(offset, chunk);
      offset += chunk.length;
    }
  }

  /** Takes the output chunk by chunk, from its first byte. */
  relay(chunk: Uint8Array): void {
    this.#printAt(this.#relayedBytes, chunk);
    this.#relayedBytes += chunk.length;
  }

  /** Whether at most `limit` bytes of the output are still to be printed. */
  isRestWithin(limit: number, chunks: Iterable<Uint8Array>): boolean {
    let size = 0;
    for (const chunk of chunks) {
      size += chunk.length;
      if (size - this.printedBytes > limit) return false;
    }
    return true;
  }

  #printAt(offset: number, chunk: Uint8Array): void {
    const fresh = chunk.subarray(Math.max(0, this.printedBytes - offset));
    if (fresh.length === 0) return;
    print(fresh);
    this.printedBytes += fresh.length;
    this.isMidLine = fresh.at(-1) !== NEWLINE;
  }
}
