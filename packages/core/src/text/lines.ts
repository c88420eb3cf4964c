import { cleanLine, isClean } from "./clean.js";
import { detach } from "./size.js";

export interface Numbered {
  /** From 1, counting line feeds only, as the store does. */
  readonly number: number;
  readonly text: string;
}

export interface Line extends Numbered {
  /** A tool's pattern accounted for it. */
  claimed: boolean;
  /** What the generic reader made of it: kept as part of a problem or a total, or dropped, like a passing test or a library's frame. */
  role: "kept" | "dropped" | undefined;
}

const KEPT_START = 3000;
const KEPT_END = 1000;

/** A line that may arrive in pieces and be of any length. Only its two ends are held. */
class LongLine {
  #start = "";
  #end = "";
  #dropped = 0;
  #afterReturn = false;

  append(piece: string): void {
    const [first = "", ...redraws] = piece.split("\r");
    this.#extend(first);
    for (const redraw of redraws) {
      this.#afterReturn = true;
      this.#extend(redraw);
    }
  }

  take(): string {
    const cut = this.#dropped > 0 ? `…[${this.#dropped} characters cut]…` : "";
    const text = this.#start + cut + this.#end;
    this.#clear();
    return cut ? detach(text) : text;
  }

  #extend(text: string): void {
    if (text === "") return;
    if (this.#afterReturn) this.#startRedraw();
    const room = Math.max(0, KEPT_START - this.#start.length);
    this.#start += text.slice(0, room);
    const end = this.#end + text.slice(room);
    this.#dropped += Math.max(0, end.length - KEPT_END);
    this.#end = end.slice(-KEPT_END);
  }

  /** The redraw before is kept, since the new one may turn out to hold only colour codes. */
  #startRedraw(): void {
    const shown = cleanLine(this.take()).slice(0, KEPT_END);
    this.#start = `${shown}\r`;
  }

  #clear(): void {
    this.#start = "";
    this.#end = "";
    this.#dropped = 0;
    this.#afterReturn = false;
  }
}

/** Whole lines, each with its line feed, not yet split or cleaned. */
export interface Batch {
  readonly text: string;
  readonly firstNumber: number;
}

/** The first batch is the larger, since a tool may be recognised only by the last line of a run. */
const FIRST_BATCH_COST = 320 * 1024;
const BATCH_COST = 64 * 1024;
/** Each line costs something, so that many empty ones make small batches too. */
const LINE_COST = 16;

function unreadLine(text: string, number: number): Line {
  return { number, text, claimed: false, role: undefined };
}

export function toLine(raw: string, number: number): Line {
  return unreadLine(cleanLine(raw), number);
}

export function linesOf({ text, firstNumber }: Batch): Line[] {
  const raws = (firstNumber === 1 ? text.replace(/^\ufeff/, "") : text).split("\n").slice(0, -1);
  const lineOf = isClean(text) ? unreadLine : toLine;
  return raws.map((raw, index) => lineOf(raw, firstNumber + index));
}

/** Cuts text into batches of whole lines, and shortens very long lines. Where its chunks were cut makes no difference. */
export class Batcher {
  readonly #onBatch: (batch: Batch) => void;
  /** The start of a line whose end has not come yet. */
  #pending = "";
  #long: LongLine | undefined;
  #text = "";
  #cost = 0;
  #count = 0;
  #firstNumber = 1;

  constructor(onBatch: (batch: Batch) => void) {
    this.#onBatch = onBatch;
  }

  get lineCount(): number {
    return this.#count;
  }

  write(chunk: string): void {
    // Ordinary lines are counted where they lie, and copied in one piece.
    let runStart = 0;
    let lineStart = 0;
    for (let end = chunk.indexOf("\n"); end !== -1; end = chunk.indexOf("\n", lineStart)) {
      let length = end - lineStart;
      if (this.#pending !== "" || this.#long || length > KEPT_START) {
        this.#hold(chunk.slice(lineStart, end));
        const line = this.#takeHeld();
        this.#text += `${chunk.slice(runStart, lineStart)}${line}\n`;
        length = line.length;
        runStart = end + 1;
      }
      lineStart = end + 1;
      this.#count += 1;
      this.#cost += length + LINE_COST;
      if (this.#cost < (this.#firstNumber === 1 ? FIRST_BATCH_COST : BATCH_COST)) continue;
      this.#text += chunk.slice(runStart, lineStart);
      runStart = lineStart;
      this.#flush();
    }
    this.#text += chunk.slice(runStart, lineStart);
    this.#hold(chunk.slice(lineStart));
  }

  end(): void {
    if (this.#pending !== "" || this.#long) this.write("\n");
    this.#flush();
  }

  #hold(piece: string): void {
    this.#pending += piece;
    if (!this.#long && this.#pending.length <= KEPT_START) return;
    this.#long ??= new LongLine();
    this.#long.append(this.#pending);
    this.#pending = "";
  }

  #takeHeld(): string {
    const line = this.#long?.take() ?? this.#pending;
    this.#long = undefined;
    this.#pending = "";
    return line;
  }

  #flush(): void {
    this.#onBatch({ text: this.#text, firstNumber: this.#firstNumber });
    this.#text = "";
    this.#cost = 0;
    this.#firstNumber = this.#count + 1;
  }
}
