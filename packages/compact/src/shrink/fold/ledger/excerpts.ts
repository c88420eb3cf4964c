import { type FileHistory, mayBeStale } from "../../../session/files.js";
import { isDistinctive } from "../../../session/known-text.js";
import { fenced } from "../../../text.js";
import type { Allowance } from "../../../tokens/allowance.js";
import type { Compaction } from "../../compaction.js";
import { declarationsIn } from "../../outline.js";
import { candidateSnippets, type Snippet } from "../../relevance/snippets.js";

const MAX_MISSES = 8;
/** A line this long is data or minified code. */
const MAX_LINE_CHARS = 1000;
/** Lines up to this wide count as costing the same. */
const USUAL_WIDTH = 50;

type NameOf = (file: FileHistory) => string;

/**
 * Chooses excerpts of the files being worked on, with later edits applied. Those likeliest to be edited next
 * are chosen first.
 */
export class Excerpts {
  readonly #snippets: readonly Snippet[];
  /** Positions in `#snippets`, best first. */
  readonly #ranked: readonly number[];
  readonly #chosen = new Set<number>();
  readonly #isStale = new Map<FileHistory, boolean>();

  constructor(
    private readonly compaction: Compaction,
    shownLines: ReadonlySet<string>,
    private readonly nameOf: NameOf,
  ) {
    this.#snippets = candidateSnippets(compaction);
    this.#ranked = this.#snippets
      .map((snippet, position) => ({ position, priority: priorityOf(snippet, shownLines) }))
      .filter(({ priority }) => priority > 0)
      .sort((a, b) => b.priority - a.priority)
      .map(({ position }) => position);
  }

  /** Adds the best of the remaining pieces while they fit. */
  extend(budget: Allowance): void {
    let misses = 0;
    for (const position of this.#ranked) {
      if (this.#chosen.has(position)) continue;
      if (!this.#add(position, budget) && ++misses === MAX_MISSES) return;
      // One excerpt reads better than two with a small gap, and saves a label.
      for (const gap of [position - 1, position + 1].filter((at) => this.#isGap(at))) this.#add(gap, budget);
    }
  }

  /** The declarations of the lines that no excerpt shows, for as many files as fit. */
  outlines(budget: Allowance): string[] {
    const files = new Map<FileHistory, string[]>();
    for (const [position, { file, fragment, offset, lines }] of this.#snippets.entries()) {
      if (this.#chosen.has(position)) continue;
      const start = fragment.isStartApproximate ? undefined : fragment.start && fragment.start + offset;
      files.set(file, [...(files.get(file) ?? []), ...declarationsIn(file.path, lines, start)]);
    }
    return [...files].flatMap(([file, lines]) => {
      const outline = `${this.nameOf(file)}${this.#warning(file)}:\n${fenced(lines.join("\n"))}`;
      return lines.length > 0 && budget.trySpend(outline) ? outline : [];
    });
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

  /** The heading of an excerpt. `first` and `last` are offsets from the snippet's first line. */
  #label({ file, fragment, offset }: Snippet, first: number, last: number): string {
    const start = fragment.start && fragment.start + offset;
    const lineRange =
      start && `${fragment.isStartApproximate ? "about " : ""}lines ${start + first}-${start + last}`;
    return `${this.nameOf(file)}, ${lineRange ?? "a part"}${this.#warning(file)}:`;
  }

  #warning(file: FileHistory): string {
    const isStale = this.#isStale.get(file) ?? mayBeStale(file, this.compaction.uses);
    this.#isStale.set(file, isStale);
    return isStale ? " (a later call may have changed it since)" : "";
  }

  /** Returns false if there was no room for it. */
  #add(position: number, budget: Allowance): boolean {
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
    return this.#chosen.has(other) && this.#snippets[position]?.fragment === this.#snippets[other]?.fragment;
  }
}

/**
 * A snippet ranks by its odds of being edited. It ranks lower if its lines are wide, or if the messages that
 * stay already show them.
 */
function priorityOf({ lines, odds }: Snippet, shownLines: ReadonlySet<string>): number {
  if (lines.some((line) => line.length > MAX_LINE_CHARS)) return 0;
  const distinctive = lines.filter(isDistinctive);
  const unseen = distinctive.filter((line) => !shownLines.has(line.trim()));
  const unseenShare = distinctive.length > 0 ? unseen.length / distinctive.length : 1;
  const width = lines.join("").length / lines.length;
  return (odds * unseenShare) / Math.max(1, width / USUAL_WIDTH);
}
