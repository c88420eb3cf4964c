// The output: its lines, search, the switch for those left out, and what became of the selected one.
import type { RuleReference, Span } from "@pith/core";
import type { Answer, Reason } from "../worker/messages.js";
import { byId, element, fileName, showPane } from "./dom.js";
import { LineList, type OutputLine } from "./line-list.js";

function isLeftOut({ reason }: OutputLine): boolean {
  return reason.fate === "omitted";
}

export class OutputPane {
  readonly #list = new LineList((line) => this.#describe(line));
  readonly #search = byId<HTMLInputElement>("search");
  readonly #hiddenOnly = byId<HTMLInputElement>("hidden-only");
  readonly #hidePrefixes = byId<HTMLInputElement>("hide-prefixes");
  readonly #wrap = byId<HTMLInputElement>("wrap");
  readonly #openerOf: (rule: RuleReference) => (() => void) | undefined;
  #answer: Answer | undefined;
  #all: readonly OutputLine[] = [];
  /** Indexes into the list. */
  #matches: number[] = [];

  /** `openerOf` returns a function that opens a rule in the editor, if the page has the rule's source. */
  constructor(openerOf: (rule: RuleReference) => (() => void) | undefined) {
    this.#openerOf = openerOf;
    this.#hiddenOnly.addEventListener("change", () => this.#filter(true));
    this.#hidePrefixes.addEventListener("change", () => this.#answer && this.show(this.#answer));
    this.#wrap.addEventListener("change", () => this.#list.setWrapping(this.#wrap.checked));
    this.#search.addEventListener("input", () => {
      this.#findMatches();
      this.#goToMatch(0);
    });
    this.#search.addEventListener("keydown", (event) => {
      if (event.key === "Enter") this.#goToMatch(event.shiftKey ? -1 : 1);
      if (event.key !== "Escape") return;
      // By default, Escape would empty the box but leave the matches marked.
      event.preventDefault();
      this.#list.focus();
    });
    document.addEventListener("keydown", (event) => this.#onShortcut(event));
  }

  /** The first answer for a run opens at its first problem. */
  show(answer: Answer): void {
    const { text, numbers, prefixLengths, reasons, reasonIndexes, firstProblem } = answer;
    const isFirst = this.#answer === undefined;
    const texts = text.split("\n");
    const hidesPrefixes = this.#hidePrefixes.checked;
    this.#answer = answer;
    this.#all = Array.from(numbers, (number, index) => ({
      number,
      text: texts[index]?.slice(hidesPrefixes ? prefixLengths[index] : 0) ?? "",
      reason: reasons[reasonIndexes[index] ?? 0] as Reason,
    }));
    (this.#hidePrefixes.parentElement as HTMLElement).hidden = !prefixLengths.some((length) => length > 0);
    this.#filter(false);
    if (!isFirst || !firstProblem) return;
    this.#list.range = firstProblem;
    this.#list.select(
      this.#list.lines.findIndex(({ number }) => number >= firstProblem.from),
      true,
    );
  }

  /** Forgets the lines and the selection, before another run is shown. */
  clear(): void {
    this.#answer = undefined;
    this.#all = [];
    this.#list.range = undefined;
    this.#filter(false);
  }

  /** Goes to the lines that a part of the display stands for. An omission's range may include lines that are shown. */
  reveal(span: Span, isOmission: boolean): void {
    showPane("output");
    if (!isOmission && this.#hiddenOnly.checked) this.#hiddenOnly.click();
    const { lines } = this.#list;
    const firstLeftOut = lines.findIndex(
      (line) => line.number >= span.from && line.number <= span.to && isLeftOut(line),
    );
    const first = lines.findIndex(({ number }) => number >= span.from);
    this.#list.range = span;
    this.#list.select(isOmission && firstLeftOut >= 0 ? firstLeftOut : first, true);
    this.#list.focus();
  }

  #filter(followsSelection: boolean): void {
    this.#list.show(this.#hiddenOnly.checked ? this.#all.filter(isLeftOut) : this.#all);
    byId("lines").classList.toggle("is-empty", this.#all.length > 0 && this.#list.lines.length === 0);
    if (followsSelection && this.#list.selected >= 0) this.#list.select(this.#list.selected, true);
    this.#findMatches();
  }

  #findMatches(): void {
    const { value } = this.#search;
    const query =
      value === "" ? undefined : new RegExp(`(${value.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")})`, "i");
    this.#matches = query
      ? this.#list.lines.flatMap(({ text }, index) => (query.test(text) ? index : []))
      : [];
    this.#list.setQuery(query);
    this.#countMatches();
  }

  /** With a direction of 0, stay on the selected line if it matches. */
  #goToMatch(direction: -1 | 0 | 1): void {
    const matches = this.#matches;
    const from = this.#list.selected + direction;
    const match =
      direction < 0
        ? (matches.findLast((index) => index <= from) ?? matches.at(-1))
        : (matches.find((index) => index >= from) ?? matches[0]);
    if (match !== undefined) this.#list.select(match, true);
  }

  #countMatches(): void {
    const total = this.#matches.length.toLocaleString("en");
    const place = this.#matches.indexOf(this.#list.selected) + 1;
    const count = place > 0 ? `${place.toLocaleString("en")} of ${total}` : `${total} found`;
    byId("matches").textContent = this.#search.value === "" ? "" : count;
  }

  #describe(line: OutputLine | undefined): void {
    this.#countMatches();
    if (!line) {
      byId("detail").replaceChildren(
        this.#all.length > 0 ? "Select a line to see why it is shown or left out." : "",
      );
      return;
    }
    const { rule, sentence } = line.reason;
    const open = rule && this.#openerOf(rule);
    const link = open
      ? [element("button", { className: "link", onclick: open }, `Open ${fileName(rule.at)}`)]
      : [];
    byId("detail").replaceChildren(element("b", {}, `Line ${line.number}. `), `${sentence} `, ...link);
  }

  #onShortcut(event: KeyboardEvent): void {
    const isTyping = (event.target as HTMLElement).matches(
      "input:not([type=checkbox]), textarea, select, .cm-content",
    );
    if (isTyping || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "h") this.#hiddenOnly.click();
    if (event.key === "w") this.#wrap.click();
    if (event.key !== "/") return;
    event.preventDefault();
    showPane("output");
    this.#search.select();
  }
}
