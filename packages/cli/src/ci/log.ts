import type { StreamedClassification } from "@pith/core";
import { print } from "../print.js";

const NEWLINE = 10;

/**
 * Writes a CI job's log to stdout. The methods are called in the order below. A subclass adds one CI service's marks.
 */
export class Log {
  /** Whether the service folds the output away, so that a reader must click to see it. */
  readonly folds: boolean = false;
  #isMidLine = false;

  open(_title: string): void {}

  write(chunk: Uint8Array): void {
    if (chunk.length > 0) this.#isMidLine = chunk.at(-1) !== NEWLINE;
    print(chunk);
  }

  close(): void {}

  report(text: string, _classification: StreamedClassification): void {
    if (text === "") return;
    this.endLine();
    print(text.endsWith("\n") ? text : `${text}\n`);
  }

  protected endLine(): void {
    if (this.#isMidLine) print("\n");
    this.#isMidLine = false;
  }
}
