import type { StreamedClassification } from "@pith/core";
import { print } from "../print.js";

const NEWLINE = 10;

/** A CI job's log, on stdout. Its methods are called in this order. A service that pith knows adds its marks to it. */
export class Log {
  /** A reader sees the output only after a click. */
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
