// The list of lines. Only the rows in view exist, so its speed does not depend on the length of the run.
import type { Span } from "@pith/core";
import type { Reason } from "../worker/messages.js";
import { byId, element } from "./dom.js";
import { DRAWN_WIDTH, ROW_HEIGHT, RowLayout } from "./row-layout.js";

const SPARE_ROWS = 10;
const FEWEST_COLUMNS = 20;
const FATE_NAMES = { shown: "shown", summarised: "summarised", omitted: "left out", blank: "blank" } as const;

export interface OutputLine {
  readonly number: number;
  readonly text: string;
  readonly reason: Reason;
}

function withMarks(text: string, query: RegExp | undefined, layout: RowLayout): (Node | string)[] {
  const start = text.length > DRAWN_WIDTH && query ? Math.max(0, text.search(query) - 40) : 0;
  const rest = text.length - start - DRAWN_WIDTH;
  const drawn = text.slice(start, start + DRAWN_WIDTH);
  // The query is one group, so every other piece is a match.
  const pieces = layout.wrap(query ? drawn.split(query) : [drawn]);
  return [
    start > 0 ? "…" : "",
    ...pieces.map((piece, index) => (index % 2 === 1 ? element("mark", {}, piece) : piece)),
    rest > 0 ? `… (${rest} more characters)` : "",
  ];
}

export class LineList {
  lines: readonly OutputLine[] = [];
  /** An index into `lines`, or -1. */
  selected = -1;
  query: RegExp | undefined;
  /** The lines that a part of the display stands for. */
  range: Span | undefined;
  readonly #view = byId("lines");
  readonly #rows = byId("rows");
  readonly #onSelect: (line: OutputLine | undefined) => void;
  #layout = new RowLayout([], Number.POSITIVE_INFINITY);
  #isWrapping = false;

  constructor(onSelect: (line: OutputLine | undefined) => void) {
    this.#onSelect = onSelect;
    this.#view.addEventListener("scroll", () => this.draw());
    this.#view.addEventListener("keydown", (event) => this.#onKey(event));
    this.#rows.addEventListener("click", ({ clientY }) => {
      this.select(this.#layout.indexAt(clientY - this.#rows.getBoundingClientRect().top));
    });
    new ResizeObserver(() => this.#refit()).observe(this.#view);
  }

  /** The selection stays on its line, or moves to the next that is still listed. */
  show(lines: readonly OutputLine[]): void {
    const before = this.lines[this.selected];
    this.lines = lines;
    this.selected = before ? lines.findIndex(({ number }) => number >= before.number) : -1;
    this.#rows.style.setProperty("--digits", String(String(lines.at(-1)?.number ?? 0).length));
    this.#layOut(this.#layout.columns);
    this.#refit();
    this.#onSelect(lines[this.selected]);
  }

  /** With `isJump`, the line is scrolled near the top, so that what follows it is in view. */
  select(index: number, isJump = false): void {
    this.selected = Math.min(Math.max(index, 0), this.lines.length - 1);
    const top = this.#layout.topOf(this.selected);
    const bottom = this.#layout.topOf(this.selected + 1);
    const { scrollTop, clientHeight } = this.#view;
    const nearest = Math.min(top, Math.max(scrollTop, bottom - clientHeight));
    this.#view.scrollTop = isJump ? top - clientHeight / 4 : nearest;
    this.draw();
    if (isJump) this.#showMatch();
    this.#onSelect(this.lines[this.selected]);
  }

  setQuery(query: RegExp | undefined): void {
    this.query = query;
    this.#rows.replaceChildren();
    this.draw();
  }

  setWrapping(isWrapping: boolean): void {
    this.#isWrapping = isWrapping;
    this.#refit();
    if (this.selected >= 0) this.select(this.selected, true);
  }

  focus(): void {
    this.#view.focus();
  }

  /** Rows that stay in view are reused, so that selected text stays selected. */
  draw(): void {
    const { scrollTop, clientHeight } = this.#view;
    const first = Math.max(0, this.#layout.indexAt(scrollTop) - SPARE_ROWS);
    const end = Math.min(this.lines.length, this.#layout.indexAt(scrollTop + clientHeight) + SPARE_ROWS);
    for (const row of [...this.#rows.children]) {
      const index = Number(row.ariaPosInSet) - 1;
      if (index < first || index >= end) row.remove();
    }
    let next = this.#rows.firstElementChild;
    for (let index = first; index < end; index += 1) {
      const row = next?.id === `row-${index}` ? next : this.#rows.insertBefore(this.#newRow(index), next);
      const { number } = this.lines[index] as OutputLine;
      row.ariaSelected = String(index === this.selected);
      row.classList.toggle("in-range", !!this.range && number >= this.range.from && number <= this.range.to);
      next = row.nextElementSibling;
    }
    this.#view.setAttribute("aria-activedescendant", this.selected >= 0 ? `row-${this.selected}` : "");
  }

  #layOut(columns: number): void {
    this.#layout = new RowLayout(this.lines, columns);
    this.#rows.style.height = `${this.#layout.topOf(this.lines.length)}px`;
    this.#rows.replaceChildren();
  }

  /** Wraps the lines to the width that there is now. The top line stays where it is. */
  #refit(): void {
    this.draw();
    const columns = this.#isWrapping ? this.#columnsThatFit() : Number.POSITIVE_INFINITY;
    if (columns === this.#layout.columns) return;
    const topLine = this.#layout.indexAt(this.#view.scrollTop);
    this.#layOut(columns);
    this.#view.scrollTop = this.#layout.topOf(topLine);
    this.draw();
  }

  #columnsThatFit(): number {
    const gutter = this.#rows.querySelector<HTMLElement>(".gutter");
    if (!gutter?.offsetWidth) return this.#layout.columns;
    // `#ruler` is one character wide, and a line's padding takes less than three.
    const columns =
      (this.#view.clientWidth - gutter.offsetWidth) / byId("ruler").getBoundingClientRect().width;
    return Math.max(FEWEST_COLUMNS, Math.floor(columns) - 3);
  }

  /** Scrolls to the selected line's first match, or else to its start. */
  #showMatch(): void {
    this.#view.scrollLeft = 0;
    const mark = this.#rows.querySelector("[aria-selected=true] mark");
    mark?.scrollIntoView({ block: "nearest", inline: "nearest" });
    // Scroll a little further, so that the text after the match can be read too.
    if (this.#view.scrollLeft > 0) this.#view.scrollLeft += this.#view.clientWidth / 5;
  }

  #newRow(index: number): HTMLElement {
    const { number, text, reason } = this.lines[index] as OutputLine;
    const gutter = element(
      "span",
      { className: "gutter" },
      element("span", { className: "number" }, String(number)),
      element("span", { className: "dot", role: "img", ariaLabel: FATE_NAMES[reason.fate] }),
      element("span", { className: "label" }, reason.label),
    );
    const row = element(
      "div",
      {
        id: `row-${index}`,
        className: `row ${reason.fate}`,
        role: "option",
        ariaPosInSet: String(index + 1),
        ariaSetSize: String(this.lines.length),
      },
      gutter,
      element("span", { className: "text" }, ...withMarks(text, this.query, this.#layout)),
    );
    const top = this.#layout.topOf(index);
    row.style.top = `${top}px`;
    row.style.height = `${this.#layout.topOf(index + 1) - top}px`;
    return row;
  }

  #onKey(event: KeyboardEvent): void {
    const page = Math.floor(this.#view.clientHeight / ROW_HEIGHT) - 1;
    const all = this.lines.length;
    const step = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: all, Home: -all }[
      event.key
    ];
    if (step === undefined) return;
    event.preventDefault();
    this.select(this.selected + step);
  }
}
