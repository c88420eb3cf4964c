/** A hash table that counts integer keys of up to 30 bits. It is several times faster than a Map on a long run. */
export class Counter {
  /** Pairs of a key and its count. A count of 0 marks a free pair. */
  readonly #pairs: Int32Array;
  readonly #shift: number;

  /** `most` is the most distinct keys that will be added. The table never grows. */
  constructor(most: number) {
    this.#shift = Math.clz32(most + 1);
    this.#pairs = new Int32Array(2 * 2 ** (32 - this.#shift));
  }

  get(key: number): number {
    return this.#pairs[this.#placeOf(key) + 1] as number;
  }

  /** Returns the new count. */
  add(key: number, count: number): number {
    const place = this.#placeOf(key);
    const total = (this.#pairs[place + 1] as number) + count;
    this.#pairs[place] = key;
    this.#pairs[place + 1] = total;
    return total;
  }

  #placeOf(key: number): number {
    const pairs = this.#pairs;
    let place = 2 * (Math.imul(key, 0x9e3779b1) >>> this.#shift);
    while (pairs[place + 1] !== 0 && pairs[place] !== key) place = (place + 2) & (pairs.length - 1);
    return place;
  }
}
