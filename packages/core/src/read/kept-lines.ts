import { dedent } from "../text/clean.js";
import { Ends } from "../text/ends.js";
import { clip, counted, detach } from "../text/size.js";

export const LINE_WIDTH = 400;

/** The two ends of a block's lines, with the gap between them marked. */
export class KeptLines {
  readonly #lines: Ends<string>;
  #isInDiff = false;
  #context: string | undefined;

  constructor(limit: number) {
    this.#lines = new Ends(limit);
  }

  get lines(): string[] {
    const { items, first, dropped } = this.#lines;
    const kept = dedent(items);
    if (dropped > 0) kept.splice(first.length, 0, `… ${counted(dropped, "line")}`);
    return kept;
  }

  add(text: string): void {
    if (text.trim() !== "") this.#lines.push(detach(clip(text, LINE_WIDTH)));
  }

  addOnce(text: string): void {
    if (!this.#lines.items.includes(text)) this.add(text);
  }

  startDiff(legend = ""): void {
    this.add(legend);
    this.#isInDiff = true;
  }

  /** In a diff, an unchanged line is kept only right before a changed one, so that the limit is spent on changes. */
  addUnlessContext(text: string): void {
    if (this.#isInDiff && !/^\s*[-+]/.test(text)) {
      this.#context = text;
      return;
    }
    this.add(this.#context ?? "");
    this.#context = undefined;
    this.add(text);
  }
}
