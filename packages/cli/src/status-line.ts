import { printError } from "./print.js";

const CLEAR_LINE = "\r\x1b[K";
const WRAP_OFF = "\x1b[?7l";
const WRAP_ON = "\x1b[?7h";

/** One line on a terminal's stderr that is drawn over and over, and leaves no trace. */
export class StatusLine {
  #isDrawn = false;

  draw(text: string): void {
    printError(`${CLEAR_LINE}${WRAP_OFF}${text}${WRAP_ON}`);
    this.#isDrawn = true;
  }

  clear(): void {
    if (this.#isDrawn) printError(CLEAR_LINE);
    this.#isDrawn = false;
  }
}
