import { type FileHistory, mayBeStale } from "../history/files.js";
import type { History } from "../history/history.js";
import { isDistinctive } from "../history/known-text.js";
import { candidateSnippets, type Snippet } from "../relevance/snippets.js";
import { fenced } from "../text.js";
import type { TokenBudget } from "../token-budget.js";

const MAX_MISSES = 8;
/** A line this long is data or minified code. */
const MAX_LINE_CHARS = 1000;
/** Lines up to this wide count as costing the same. */
const USUAL_WIDTH = 50;

type NameOf = (file: FileHistory) => string;

/** Contiguous pieces of the files being worked on, as they now stand. The likeliest to be edited next come first. */
export class Excerpts {
  readonly #snippets: readonly Snippet[];
  /** Positions in `#snippets`, best first. */
  readonly #ranked: readonly number[];
  readonly #chosen = new Set<number>();
  readonly #isStale = new Map<FileHistory, boolean>();

  constructor(
    private readonly history: History,
    shownLines: ReadonlySet<string>,
    private readonly nameOf: NameOf,
  ) {
    this.#snippets = candidateSnippets(history);
    this.#ranked = this.#snippets
      .map((snippet, position) => ({ position, priority: priorityOf(snippet, shownLines) }))
      .filter(({ priority }) => priority > 0)
      .sort((a, b) => b.priority - a.priority)
      .map(({ position }) => position);
  }

  /** Adds the best of the remaining pieces while they fit. */
  extend(budget: TokenBudget): void {
    let misses = 0;
    for (const position of this.#ranked) {
      if (this.#chosen.has(position)) continue;
      if (!this.#add(position, budget) && ++misses === MAX_MISSES) return;
      // One excerpt reads better than two with a small gap, and saves a label.
      for (const gap of [position - 1, position + 1].filter((at) => this.#isGap(at))) this.#add(gap, budget);
    }
  }

  write(): string[] {
    const groups: Snippet[][] = [];
    for (const [position, snippet] of this.#snippets.entries()) {
      if (!this.#chosen.has(position)) continue;
      if (this.#joins(position, position - 1)) groups.at(-1)?.push(snippet);
      else groups.push([snippet]);
    }
    return groups.map((group) => {
      const lines = group.flatMap((snippet) => snippet.lines);
      const first = lines.findIndex((line) => line.trim() !== "");
      const last = lines.findLastIndex((line) => line.trim() !== "");
      return `${this.#label(group[0] as Snippet, first, last)}\n${fenced(lines.slice(first, last + 1).join("\n"))}`;
    });
  }

  /** Names an excerpt whose lines are counted from the first one of this snippet. */
  #label({ file, segment, offset }: Snippet, first: number, last: number): string {
    const start = segment.start && segment.start + offset;
    const lineRange =
      start && `${segment.isStartApproximate ? "about " : ""}lines ${start + first}-${start + last}`;
    const isStale = this.#isStale.get(file) ?? mayBeStale(file, this.history.steps);
    this.#isStale.set(file, isStale);
    const warning = isStale ? " (a later call may have changed it since)" : "";
    return `${this.nameOf(file)}, ${lineRange ?? "a part"}${warning}:`;
  }

  /** Returns false if there was no room for it. */
  #add(position: number, budget: TokenBudget): boolean {
    const snippet = this.#snippets[position] as Snippet;
    const { lines } = snippet;
    const neighbours = this.#countNeighbours(position);
    if (neighbours === 0 && !lines.some(isDistinctive)) return true;
    const label = `${this.#label(snippet, 0, lines.length)}\n${fenced("")}`;
    const text = lines.join("\n");
    if (!budget.trySpend(neighbours === 0 ? `${label}${text}` : text)) return false;
    if (neighbours === 2) budget.refund(label);
    this.#chosen.add(position);
    return true;
  }

  #isGap(position: number): boolean {
    const isShowable =
      this.#snippets[position]?.lines.every((line) => line.length <= MAX_LINE_CHARS) ?? false;
    return isShowable && !this.#chosen.has(position) && this.#countNeighbours(position) === 2;
  }

  #countNeighbours(position: number): number {
    return [position - 1, position + 1].filter((other) => this.#joins(position, other)).length;
  }

  #joins(position: number, other: number): boolean {
    return this.#chosen.has(other) && this.#snippets[position]?.segment === this.#snippets[other]?.segment;
  }
}

/** A snippet's odds for its size, less the part of it that the messages beside the ledger already show. */
function priorityOf({ lines, odds }: Snippet, shownLines: ReadonlySet<string>): number {
  if (lines.some((line) => line.length > MAX_LINE_CHARS)) return 0;
  const distinctive = lines.filter(isDistinctive);
  const unseen = distinctive.filter((line) => !shownLines.has(line.trim()));
  const unseenShare = distinctive.length > 0 ? unseen.length / distinctive.length : 1;
  const width = lines.join("").length / lines.length;
  return (odds * unseenShare) / Math.max(1, width / USUAL_WIDTH);
}
