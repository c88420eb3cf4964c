// Where each line stands in the list. The page breaks long lines itself, so it knows their heights without drawing them.

/** Must match the line height in lines.css. */
export const ROW_HEIGHT = 20;
/** The most characters drawn of one line. Of a longer line, the part around the first match is drawn. */
export const DRAWN_WIDTH = 2000;

export class RowLayout {
  /** How many characters a row holds. Infinite where lines do not wrap. */
  readonly columns: number;
  /** The top of each line, followed by the total height. */
  readonly #tops: Uint32Array;

  constructor(lines: readonly { readonly text: string }[], columns: number) {
    this.columns = columns;
    this.#tops = new Uint32Array(lines.length + 1);
    for (const [index, { text }] of lines.entries()) {
      const rows = Math.max(1, Math.ceil(Math.min(text.length, DRAWN_WIDTH) / columns));
      this.#tops[index + 1] = this.topOf(index) + rows * ROW_HEIGHT;
    }
  }

  topOf(index: number): number {
    return this.#tops[index] ?? 0;
  }

  /** The line at a height, or the nearest. */
  indexAt(y: number): number {
    let [low, high] = [0, this.#tops.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.topOf(middle) <= y) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** The pieces of one line, with a line feed wherever a row is full. */
  wrap(pieces: readonly string[]): string[] {
    let column = 0;
    return pieces.map((piece) =>
      piece.replace(/./gsu, (character) => {
        column += 1;
        return column > 1 && (column - 1) % this.columns === 0 ? `\n${character}` : character;
      }),
    );
  }
}
