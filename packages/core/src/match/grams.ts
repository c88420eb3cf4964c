// A gram is three characters in a row, or one non-ASCII character. One pass over a line records all its grams. Each
// rule is indexed by a few grams of its hints, called keys, and is tried only on lines that have one of them.

const GRAMS = 2 ** 16;
const LAST_STAMP = 255;
const EDGE = 10;
const SPACE = 32;
const ZERO = 48;

/** For each ASCII character, the one that stands for it in a hint. */
const FOLDED = Uint8Array.from({ length: 128 }, (_, code) => (code >= 65 && code <= 90 ? code + 32 : code))
  .fill(SPACE, 9, 14)
  .fill(ZERO, 48, 58);
const WIDE_SPACES = [0xa0, 0x1680, 0x2028, 0x2029, 0x202f, 0x205f, 0x3000, 0xfeff];

function foldWide(code: number): number {
  return (code >= 0x2000 && code <= 0x200a) || WIDE_SPACES.includes(code) ? SPACE : code;
}

/** Hashes a gram to 16 bits. A collision is harmless: it only causes a regex to be tried needlessly. */
function gramOf(first: number, second: number, third: number): number {
  return (first * 9409 + second * 97 + third) & 0xffff;
}

/** The grams that a line has if it holds this hint. */
export function gramsOf(hint: string): number[] {
  const text = hint.includes("\n") ? hint.replace(/^\n/, "\n ").replace(/\n$/, " \n") : hint;
  const grams: number[] = [];
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    if (code > 127) grams.push(code);
    if (index >= 2) grams.push(gramOf(text.charCodeAt(index - 2), text.charCodeAt(index - 1), code));
  }
  return grams;
}

/** The grams of one line at a time. */
class LineGrams {
  /** The numbers of the keys that the line has. */
  readonly keys = new Uint16Array(GRAMS);
  keyCount = 0;
  /** For each gram, its number as a key, or 0. */
  readonly #keyNumbers = new Uint16Array(GRAMS);
  #lastKey = 0;
  /**
   * A gram is in the line if its entry equals `#stamp`. Each line gets a new stamp, which avoids clearing the table.
   */
  readonly #stamps = new Uint8Array(GRAMS);
  #stamp = 0;
  #text: string | undefined;

  /** From now on, lines are searched for this gram. Returns its number. */
  addKey(gram: number): number {
    if (this.#keyNumbers[gram] === 0) {
      this.#keyNumbers[gram] = ++this.#lastKey;
      this.#text = undefined;
    }
    return this.#keyNumbers[gram] as number;
  }

  /** Costs nothing if this is the line that was scanned last. */
  scan(text: string): void {
    if (text === this.#text) return;
    this.#text = undefined;
    if (this.#stamp === LAST_STAMP) this.#stamps.fill(0);
    this.#stamp = (this.#stamp % LAST_STAMP) + 1;
    this.keyCount = 0;
    this.#noteGrams(text);
    this.#text = text;
  }

  has(gram: number): boolean {
    return this.#stamps[gram] === this.#stamp;
  }

  hasAll(grams: readonly number[]): boolean {
    for (let index = 0; index < grams.length; index += 1) {
      if (this.#stamps[grams[index] as number] !== this.#stamp) return false;
    }
    return true;
  }

  /** This loop sees every character of a run, so it keeps its tables in local variables for speed. */
  #noteGrams(text: string): void {
    const folded = FOLDED;
    const stamps = this.#stamps;
    const keyNumbers = this.#keyNumbers;
    const stamp = this.#stamp;
    let first = EDGE;
    let second = SPACE;
    for (let index = 0; index < text.length; index += 1) {
      const code = text.charCodeAt(index);
      const third = code < 128 ? (folded[code] as number) : foldWide(code);
      if (third === second && (third === SPACE || third === ZERO)) continue;
      if (third > 127) this.#note(third);
      const gram = gramOf(first, second, third);
      if (keyNumbers[gram] === 0) stamps[gram] = stamp;
      else this.#note(gram);
      first = second;
      second = third;
    }
    if (second !== SPACE) this.#note(gramOf(first, second, SPACE));
    this.#note(gramOf(second === SPACE ? first : second, SPACE, EDGE));
  }

  #note(gram: number): void {
    const key = this.#keyNumbers[gram] as number;
    if (key !== 0 && this.#stamps[gram] !== this.#stamp) this.keys[this.keyCount++] = key;
    this.#stamps[gram] = this.#stamp;
  }
}

export const lineGrams = new LineGrams();
