/** A list that keeps its first and last items, and counts those between. */
export class Ends<T> {
  readonly first: T[] = [];
  readonly last: T[] = [];
  dropped = 0;
  readonly #firstSize: number;
  readonly #lastSize: number;

  constructor(size: number) {
    this.#lastSize = Math.floor(size / 3);
    this.#firstSize = size - this.#lastSize;
  }

  get items(): T[] {
    return [...this.first, ...this.last];
  }

  push(item: T): void {
    if (this.first.length < this.#firstSize) {
      this.first.push(item);
      return;
    }
    this.last.push(item);
    if (this.last.length <= this.#lastSize) return;
    this.last.shift();
    this.dropped += 1;
  }
}
