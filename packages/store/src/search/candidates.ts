import type { StoredRun } from "../runs.js";
import { PASSAGE_SIZE, type Passage } from "./passages.js";
import { Term } from "./terms.js";

/** The most passages to rank for each term. A word that is in more than this is too common to help ranking. */
const MOST_RANKED = 1000;
/** BM25's usual constants: how soon repeats stop counting, and how much a short passage gains. */
const K1 = 1.2;
const B = 0.75;

export interface Candidates {
  /** The passages of each run, best first, with the best run first. */
  readonly passages: ReadonlyMap<StoredRun, readonly Passage[]>;
  /** False when no passage holds all the words, and these are the nearest. */
  readonly holdAllWords: boolean;
}

interface Match {
  readonly passage: Passage;
  /** The weight of each query term in the passage. */
  readonly weights: readonly number[];
}

/** Collects matches to rank. The limit is per term, so that a common word does not crowd out a rare one. */
class Shortlist {
  readonly #matches: Match[] = [];
  /** For each term, how many of the matches hold it. */
  readonly #counts: number[] = [];

  get isEmpty(): boolean {
    return this.#matches.length === 0;
  }

  get isFull(): boolean {
    return !this.isEmpty && this.#counts.every((count) => count >= MOST_RANKED);
  }

  offer(match: Match): void {
    const countOf = (term: number): number => this.#counts[term] ?? 0;
    if (!match.weights.some((weight, term) => weight > 0 && countOf(term) < MOST_RANKED)) return;
    this.#matches.push(match);
    for (const [term, weight] of match.weights.entries()) {
      this.#counts[term] = countOf(term) + (weight > 0 ? 1 : 0);
    }
  }

  bestFirst(): Passage[] {
    const scored = this.#matches.map((match) => ({ passage: match.passage, score: this.#bm25(match) }));
    return scored.sort((a, b) => b.score - a.score).map(({ passage }) => passage);
  }

  #bm25({ passage, weights }: Match): number {
    const damping = K1 * (1 - B + (B * passage.length) / PASSAGE_SIZE);
    return weights.reduce((score, weight, term) => {
      const count = this.#counts[term] ?? 0;
      const rarity = Math.log(1 + (this.#matches.length - count + 0.5) / (count + 0.5));
      return score + (rarity * weight) / (weight + damping);
    }, 0);
  }
}

function byRun(passages: readonly Passage[]): Map<StoredRun, Passage[]> {
  const groups = new Map<StoredRun, Passage[]>();
  for (const passage of passages) {
    const group = groups.get(passage.run) ?? [];
    groups.set(passage.run, group);
    group.push(passage);
  }
  return groups;
}

/**
 * Ranks passages with the exact phrase first, then those with all the words. With neither, it ranks partial matches.
 */
export function findCandidates(passages: Iterable<[Passage, string]>, terms: readonly Term[]): Candidates {
  const phrase = new Term(terms.flatMap(({ tokens }) => tokens));
  const sideBySide = new Shortlist();
  const apart = new Shortlist();
  const near = new Shortlist();
  const holdAllWords = (): boolean => !sideBySide.isEmpty || !apart.isEmpty;
  for (const [passage, text] of passages) {
    if (holdAllWords() && !terms.every((term) => term.isIn(text))) continue;
    const match = { passage, weights: terms.map((term) => term.weightIn(text)) };
    if (match.weights.some((weight) => weight < 1)) near.offer(match);
    else if (phrase.isIn(text)) sideBySide.offer(match);
    else apart.offer(match);
    if (sideBySide.isFull) break;
  }
  const best = holdAllWords() ? [...sideBySide.bestFirst(), ...apart.bestFirst()] : near.bestFirst();
  return { passages: byRun(best), holdAllWords: holdAllWords() };
}
