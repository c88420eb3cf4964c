import { isClean, redrawsOf } from "../text/clean.js";
import { countUpTo } from "../text/spans.js";

/** A colour code whose escape character was printed as the text `^[`. */
const SPELLED_COLOUR = /\^\[\[[\d;]*[mK]/g;

/**
 * One line of input. A line that is redrawn after a carriage return gives one for each distinct drawing.
 * This is a class because V8 may allocate an object literal's objects in its old generation, where they would pile up.
 */
export class InputLine {
  /** From 1, in the order of reading. `LineSplitter` has the number in the output. */
  readonly id: number;
  /** As it was printed. */
  readonly raw: string;
  /** Without colour. Later, also without the prefixes that the run's lines share. */
  readonly text: string;

  constructor(id: number, raw: string, text: string) {
    this.id = id;
    this.raw = raw;
    this.text = text;
  }
}

/** Cuts batches into lines, and gives each its id. */
export class LineSplitter {
  lastId = 0;
  /** The ids of the lines that were drawn over the one before, with no line feed between. */
  #redrawn: number[] = [];
  #isMidLine = false;
  /** Runs of lines that were counted but never written, as first line number to count. They still use up ids. */
  #missing = new Map<number, number>();

  omit(number: number, count: number): void {
    this.#missing.set(number, count);
  }

  split(batch: string): InputLine[] {
    const raws = batch.split("\n");
    if (raws.at(-1) === "") raws.pop();
    if (this.#isMidLine && raws.length > 0) this.#redrawn.push(this.lastId + 1);
    this.#isMidLine = batch.endsWith("\r");
    const lines: InputLine[] = [];
    const isAllClean = isClean(batch);
    for (const raw of raws) {
      if (this.#missing.size > 0) this.#passMissing();
      if (isAllClean || isClean(raw)) lines.push(new InputLine(++this.lastId, raw, raw));
      else this.#addDrawings(lines, raw);
    }
    return lines;
  }

  /** The number of a line, counting line feeds only, as the store does. */
  numberOf(id: number): number {
    return id - countUpTo(this.#redrawn, id);
  }

  /** An independent copy that continues from the same position. */
  fork(): LineSplitter {
    const fork = new LineSplitter();
    fork.lastId = this.lastId;
    fork.#redrawn = [...this.#redrawn];
    fork.#missing = new Map(this.#missing);
    fork.#isMidLine = this.#isMidLine;
    return fork;
  }

  #passMissing(): void {
    const number = this.numberOf(this.lastId + 1);
    this.lastId += this.#missing.get(number) ?? 0;
    this.#missing.delete(number);
  }

  #addDrawings(lines: InputLine[], raw: string): void {
    const texts = redrawsOf(raw.replace(SPELLED_COLOUR, "").replace("\ufeff", ""));
    for (let index = 0; index < texts.length; index += 1) {
      const text = texts[index] as string;
      lines.push(new InputLine(++this.lastId, texts.length === 1 ? raw : text, text));
      if (index > 0) this.#redrawn.push(this.lastId);
    }
  }
}
