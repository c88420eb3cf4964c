/** A list that keeps its first and last items, and hands back those between. */
export class Ends<T> {
  readonly first: T[] = [];
  readonly last: T[] = [];
  readonly #firstSize: number;
  readonly #lastSize: number;

  constructor(size: number) {
    this.#lastSize = Math.floor(size / 3);
    this.#firstSize = size - this.#lastSize;
  }

  get items(): T[] {
    return [...this.first, ...this.last];
  }

  /** Returns the item that this one pushed out. */
  push(item: T): T | undefined {
    if (this.first.length < this.#firstSize) {
      this.first.push(item);
      return undefined;
    }
    this.last.push(item);
    return this.last.length > this.#lastSize ? this.last.shift() : undefined;
  }
}
