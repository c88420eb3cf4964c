const WORD = /[A-Za-z_]\w{3,}/g;
/** Added to each text's length, so that a very short text cannot win with one matching word. */
const PADDING_WORDS = 5;

/** Finds which of many short texts share rare words with another. */
export class WordIndex {
  readonly #positions = new Map<string, number[]>();
  readonly #sizes: number[] = [];

  constructor(texts: readonly string[]) {
    for (const [position, text] of texts.entries()) {
      const words = new Set(text.match(WORD));
      this.#sizes.push(words.size);
      for (const word of words) {
        const positions = this.#positions.get(word);
        if (positions) positions.push(position);
        else this.#positions.set(word, [position]);
      }
    }
  }

  /** A figure for each text: 0 with no word in common, and 1 for the closest. */
  similarity(query: string): number[] {
    const sums = this.#sizes.map(() => 0);
    for (const word of new Set(query.match(WORD))) {
      const positions = this.#positions.get(word) ?? [];
      const rarity = Math.log(sums.length / positions.length);
      for (const position of positions) sums[position] = (sums[position] ?? 0) + rarity;
    }
    const scores = this.#sizes.map((size, at) => (sums[at] ?? 0) / Math.sqrt(size + PADDING_WORDS));
    const best = scores.reduce((most, score) => Math.max(most, score), 0);
    return best > 0 ? scores.map((score) => score / best) : scores;
  }
}
