// The list of lines. Only the rows in view exist, so its speed does not depend on the length of the run.
import type { Span } from "@pith/core";
import type { Reason } from "../worker/messages.js";
import { byId, element } from "./dom.js";

/** As in viewer.css. */
const ROW_HEIGHT = 20;
const SPARE_ROWS = 10;
/** Of a longer line, the part around the first match is drawn. */
const DRAWN_WIDTH = 2000;
export const FATE_NAMES = { shown: "shown", summarised: "summarised", omitted: "left out" } as const;

export interface OutputLine {
  readonly number: number;
  readonly text: string;
  readonly reason: Reason;
}

function withMarks(text: string, query: RegExp | undefined): (Node | string)[] {
  const start = text.length > DRAWN_WIDTH && query ? Math.max(0, text.search(query) - 40) : 0;
  const rest = text.length - start - DRAWN_WIDTH;
  const drawn = text.slice(start, start + DRAWN_WIDTH);
  // The query is one group, so every other piece is a match.
  const pieces = query ? drawn.split(query) : [drawn];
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

  constructor(onSelect: (line: OutputLine | undefined) => void) {
    this.#onSelect = onSelect;
    this.#view.addEventListener("scroll", () => this.draw());
    this.#view.addEventListener("keydown", (event) => this.#onKey(event));
    this.#rows.addEventListener("click", ({ clientY }) => {
      this.select(Math.floor((clientY - this.#rows.getBoundingClientRect().top) / ROW_HEIGHT));
    });
    new ResizeObserver(() => this.draw()).observe(this.#view);
  }

  /** The selection stays on its line, or moves to the next that is still listed. */
  show(lines: readonly OutputLine[]): void {
    const before = this.lines[this.selected];
    this.lines = lines;
    this.selected = before ? lines.findIndex(({ number }) => number >= before.number) : -1;
    this.#rows.style.height = `${lines.length * ROW_HEIGHT}px`;
    this.#rows.style.setProperty("--digits", String(String(lines.at(-1)?.number ?? 0).length));
    this.#rows.replaceChildren();
    this.draw();
    this.#onSelect(lines[this.selected]);
  }

  /** `isJump`: the line is put near the top, with what follows it in view. */
  select(index: number, isJump = false): void {
    this.selected = Math.min(Math.max(index, 0), this.lines.length - 1);
    const top = this.selected * ROW_HEIGHT;
    const { scrollTop, clientHeight } = this.#view;
    const nearest = Math.min(top, Math.max(scrollTop, top + ROW_HEIGHT - clientHeight));
    this.#view.scrollTop = isJump ? top - clientHeight / 4 : nearest;
    this.draw();
    this.#onSelect(this.lines[this.selected]);
  }

  setQuery(query: RegExp | undefined): void {
    this.query = query;
    this.#rows.replaceChildren();
    this.draw();
  }

  focus(): void {
    this.#view.focus();
  }

  /** Rows that stay in view are kept, and with them any text that is selected. */
  draw(): void {
    const { scrollTop, clientHeight } = this.#view;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - SPARE_ROWS);
    const end = Math.min(this.lines.length, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + SPARE_ROWS);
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
      element("span", { className: "text" }, ...withMarks(text, this.query)),
    );
    row.style.top = `${index * ROW_HEIGHT}px`;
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
