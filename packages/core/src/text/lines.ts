import { StringDecoder } from "node:string_decoder";
import { cleanLine, needsCleaning } from "./clean.js";
import { detach } from "./size.js";

export interface Line {
  /** From 1, counting line feeds only, as the store does. */
  readonly number: number;
  readonly text: string;
  /** A tool's pattern accounted for it. */
  claimed: boolean;
  /** What the generic reader made of it: part of a finding, or of no use, like a passing test or a library's frame. */
  role: "finding" | "useless" | undefined;
}

const KEPT_START = 3000;
const KEPT_END = 1000;

/** A line that may arrive in pieces and be of any length. Only its two ends are held. */
class OpenLine {
  #start = "";
  #end = "";
  #dropped = 0;
  #afterReturn = false;

  append(piece: string): void {
    const [first = "", ...frames] = piece.split("\r");
    this.#extend(first);
    for (const frame of frames) {
      this.#afterReturn = true;
      this.#extend(frame);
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
    if (this.#afterReturn) this.#startFrame();
    const room = Math.max(0, KEPT_START - this.#start.length);
    this.#start += text.slice(0, room);
    const end = this.#end + text.slice(room);
    this.#dropped += Math.max(0, end.length - KEPT_END);
    this.#end = end.slice(-KEPT_END);
  }

  /** The frame before is kept, since the new one may turn out to hold only colour codes. */
  #startFrame(): void {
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

/** Turns chunks of bytes into clean lines. Where the chunks were cut makes no difference. */
export class LineSplitter {
  readonly #decoder = new StringDecoder("utf8");
  readonly #open = new OpenLine();
  readonly #onLine: (line: Line) => void;
  readonly #onText: (text: string) => void;
  #midLine = false;
  #count = 0;

  constructor(onLine: (line: Line) => void, onText: (text: string) => void) {
    this.#onLine = onLine;
    this.#onText = onText;
  }

  get count(): number {
    return this.#count;
  }

  write(chunk: Uint8Array): void {
    this.#split(this.#decoder.write(chunk));
  }

  end(): void {
    this.#split(this.#decoder.end());
    if (this.#midLine) this.#emit(cleanLine(this.#open.take()));
  }

  #split(text: string): void {
    this.#onText(text);
    const isPlain = !needsCleaning(text);
    const pieces = text.split("\n");
    const unfinished = pieces.pop() ?? "";
    for (const piece of pieces) {
      if (isPlain && !this.#midLine && piece.length <= KEPT_START) {
        this.#emit(piece);
        continue;
      }
      this.#open.append(piece);
      this.#emit(cleanLine(this.#open.take()));
    }
    this.#open.append(unfinished);
    this.#midLine ||= unfinished !== "";
  }

  #emit(text: string): void {
    this.#midLine = false;
    this.#count += 1;
    const withoutBom = this.#count === 1 ? text.replace(/^\ufeff/, "") : text;
    this.#onLine({ number: this.#count, text: withoutBom, claimed: false, role: undefined });
  }
}
