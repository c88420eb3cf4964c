import { printError } from "./print.js";

const CLEAR_LINE = "\r\x1b[K";
const CLEAR_LINE_ABOVE = "\x1b[A\x1b[K";
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** A few lines on a terminal's stderr that are redrawn in place, and erased at the end. */
export class StatusLine {
  #height = 0;

  draw(text: string): void {
    printError(`${this.#erasure()}${WRAP_OFF}${text}${WRAP_ON}`);
    this.#height = text.split("\n").length;
  }

  clear(): void {
    if (this.#height > 0) printError(this.#erasure());
    this.#height = 0;
  }

  #erasure(): string {
    return CLEAR_LINE + CLEAR_LINE_ABOVE.repeat(Math.max(0, this.#height - 1));
  }
}
