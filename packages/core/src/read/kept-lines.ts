import { dedent } from "../text/clean.js";
import { Ends } from "../text/ends.js";
import { clipPair } from "../text/pair.js";
import { lineShape } from "../text/shape.js";
import { clip, counted, detach } from "../text/size.js";

export const LINE_WIDTH = 400;

const MAX_SHAPES = 200;
const DIFFERENCE = /^\s*[-+](?![-+])|\s!==?\s/;

/** The two ends of a block's lines and, from between them, those that stand out. Gaps are marked. */
export class KeptLines {
  readonly #limit: number;
  readonly #lines: Ends<string>;
  /** A number stands for that many lines left out. */
  readonly #middle: (string | number)[] = [];
  readonly #shapes = new Set<string>();
  /** A line that must be cut waits for the next, so that expected and actual values can be cut where they differ. */
  #long: string | undefined;
  #repeats = 0;
  #isInDiff = false;
  #context: string | undefined;

  constructor(limit: number) {
    this.#limit = limit;
    this.#lines = new Ends(limit);
  }

  get lines(): string[] {
    const waiting = this.#long === undefined ? [] : [clip(this.#long, LINE_WIDTH)];
    const all = [...this.#lines.first, ...this.#middle, ...this.#lines.last, ...waiting];
    const texts = dedent(all.filter((entry) => typeof entry === "string")).reverse();
    return all.map((entry) =>
      typeof entry === "number" ? `… ${counted(entry, "line")}` : (texts.pop() ?? ""),
    );
  }

  add(text: string): void {
    if (text.trim() === "") return;
    const long = this.#long;
    this.#long = undefined;
    if (text.length <= LINE_WIDTH) {
      if (long !== undefined) this.#push(clip(long, LINE_WIDTH));
      this.#push(detach(text));
    } else if (long === undefined) {
      this.#long = text;
    } else {
      for (const clipped of clipPair(long, text, LINE_WIDTH)) this.#push(clipped);
    }
  }

  #push(text: string): void {
    const between = this.#lines.push(text);
    if (between === undefined) return;
    const latest = this.#middle.at(-1);
    if (this.#middle.length < this.#limit && this.#standsOut(between)) this.#middle.push(between);
    else if (typeof latest === "number") this.#middle[this.#middle.length - 1] = latest + 1;
    else this.#middle.push(1);
  }

  /** It shows a difference, or is the odd one out among lines that repeat. */
  #standsOut(text: string): boolean {
    if (this.#shapes.size === 0) for (const line of this.#lines.first) this.#noteShape(line);
    const isNew = this.#noteShape(text);
    return DIFFERENCE.test(text) || (isNew && this.#repeats > this.#shapes.size);
  }

  #noteShape(text: string): boolean {
    const shape = lineShape(text);
    const isNew = !this.#shapes.has(shape);
    if (!isNew) this.#repeats += 1;
    else if (this.#shapes.size < MAX_SHAPES) this.#shapes.add(shape);
    return isNew;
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
