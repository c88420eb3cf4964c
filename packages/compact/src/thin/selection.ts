import type { Entry } from "../formats/format.js";
import { visibleTexts } from "../formats/format.js";
import type { History } from "../history/history.js";
import { namesIn, rankNames } from "../relevance/names.js";
import { TokenBudget } from "../token-budget.js";
import type { Block } from "./blocks.js";
import { OPENING_HEADINGS, withoutLineNumbers } from "./line-numbers.js";
import type { Passage } from "./passages.js";
import { type RankedBlock, rankBlocks } from "./ranking.js";
import type { Selection } from "./rewrite.js";

/** The share of the room for names from the lines that are left out. */
const NAMES_SHARE = 0.35;
/** The most that the newest exchange may take, when it cannot stay whole. */
const NEWEST_SHARE = 0.7;
/** A block with no more than this share of new lines mostly repeats others that stay. */
const MIN_NEW_SHARE = 0.34;
const MAX_MISSES = 8;
/** Texts as long as the marks that a choice brings with it. */
const GAP_MARK = "[120 lines left out: L12345-12465]";
const NAMES_MARK = "[names left out:]";

/** One block or name that stays, and what it costs. */
export interface Choice {
  readonly passage: Passage;
  readonly item: Block | string;
  readonly tokens: number;
}

export interface SelectionRequest {
  readonly passages: readonly Passage[];
  /** The messages as they are when nothing is chosen. */
  readonly smallest: readonly Entry[];
  /** What the choices may add to those. */
  readonly tokens: number;
  /** The agent has yet to act on the messages from this position on. */
  readonly newestFrom: number;
}

/** What stays of the passages, the most important first. */
export function choose(
  history: History,
  { passages, smallest, tokens, newestFrom }: SelectionRequest,
): Choice[] {
  const ranked = rankBlocks(history, passages);
  const chooser = new Chooser(history);
  const budget = new TokenBudget(tokens, history.counter);

  const newest = ranked.filter(
    ({ passage }) => passage.position >= newestFrom && passage.kind !== "argument",
  );
  const fitsWhole = newestTokens(history, passages, newestFrom) < tokens;
  // In their own order, neighbours need no mark between them.
  if (fitsWhole)
    chooser.addBlocks(
      newest.toSorted((a, b) => a.index - b.index),
      budget,
      true,
    );
  else chooser.addBlocks(newest, budget.subBudget(tokens * NEWEST_SHARE), true);

  chooser.addBlocks(ranked, budget.subBudget(budget.left * (1 - NAMES_SHARE)), false);
  chooser.addNames(passages, smallest, budget);
  const beforeFilling = chooser.choices.length;
  if (chooser.addBlocks(ranked, budget, false)) chooser.addBlocks(ranked, budget, true);
  const shownSince = namesIn(chooser.choices.slice(beforeFilling).map(textOfChoice).join("\n"));
  return chooser.choices.filter(({ item }) => typeof item !== "string" || !shownSince.has(item));
}

function textOfChoice({ item }: Choice): string {
  return typeof item === "string" ? item : item.text;
}

/** The size of the results that the agent has yet to act on. */
export function newestTokens({ counter }: History, passages: readonly Passage[], newestFrom: number): number {
  return passages
    .filter(({ position, kind }) => position >= newestFrom && kind !== "argument")
    .reduce((sum, { part }) => sum + counter.part(part) + (part.extraTokens ?? 0), 0);
}

export function selectionOf(choices: readonly Choice[]): Selection {
  const blocks = new Set<Block>();
  const names = new Map<Passage, string[]>();
  for (const { passage, item } of choices) {
    if (typeof item !== "string") blocks.add(item);
    else if (names.has(passage)) names.get(passage)?.push(item);
    else names.set(passage, [item]);
  }
  return { blocks, names };
}

class Chooser {
  readonly choices: Choice[] = [];
  readonly #blocks = new Set<Block | undefined>();
  readonly #repeats = new Set<Block>();
  readonly #lines = new Set<string>();
  readonly #gapTokens: number;

  constructor(private readonly history: History) {
    this.#gapTokens = history.counter.text(GAP_MARK) + 1;
  }

  /** Returns false if the room ran out. */
  addBlocks(ranked: readonly RankedBlock[], budget: TokenBudget, allowsRepeats: boolean): boolean {
    let misses = 0;
    for (const { passage, index, block, lines } of ranked) {
      if (this.#isKept(passage, index) || (!allowsRepeats && this.#repeats.has(block))) continue;
      const newLines = lines.filter((line) => !this.#lines.has(line));
      if (!allowsRepeats && lines.length > 0 && newLines.length <= lines.length * MIN_NEW_SHARE) {
        this.#repeats.add(block);
        continue;
      }

      const neighbours = [index - 1, index + 1].filter(
        (at) => !passage.blocks[at] || this.#isKept(passage, at),
      );
      const marks = (1 - neighbours.length) * this.#gapTokens;
      const tokens = this.#tokensOf(passage, block, neighbours.length) + marks;
      if (budget.trySpendTokens(tokens)) {
        this.choices.push({ passage, item: block, tokens });
        this.#blocks.add(block);
        for (const line of newLines) this.#lines.add(line);
      } else if (++misses === MAX_MISSES) {
        return false;
      }
    }
    return true;
  }

  /** Each name that nothing else shows is listed under a passage that held it. */
  addNames(passages: readonly Passage[], smallest: readonly Entry[], budget: TokenBudget): void {
    const { counter } = this.history;
    const kept = this.choices.map(textOfChoice);
    const visible = namesIn([...smallest.flatMap(visibleTexts), ...kept].join("\n"));
    const byPart = new Map<unknown, Passage[]>();
    for (const passage of passages) byPart.set(passage.part, [...(byPart.get(passage.part) ?? []), passage]);

    const listed = new Set<Passage>();
    for (const { text, part } of rankNames(this.history)) {
      const passage = visible.has(text)
        ? undefined
        : byPart.get(part)?.find((held) => held.text.includes(text));
      if (!passage) continue;
      const tokens = counter.text(` ${text}`) + (listed.has(passage) ? 0 : counter.text(NAMES_MARK) + 1);
      if (!budget.trySpendTokens(tokens)) return;
      this.choices.push({ passage, item: text, tokens });
      listed.add(passage);
    }
  }

  #tokensOf({ part, numbering }: Passage, { text }: Block, neighbours: number): number {
    const { counter } = this.history;
    const bare = withoutLineNumbers(text, numbering);
    // Neighbours share their headings.
    if (bare !== text) return counter.text(neighbours > 0 ? bare.replace(OPENING_HEADINGS, "") : bare);
    // The result has been counted anyway.
    return (counter.part(part) * text.length) / Math.max(1, part.text.length) + (part.extraTokens ?? 0);
  }

  #isKept({ blocks, keepsOpening }: Passage, index: number): boolean {
    return (index === 0 && keepsOpening) || this.#blocks.has(blocks[index]);
  }
}
