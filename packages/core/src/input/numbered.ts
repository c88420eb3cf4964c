/** What each later drawing of a line adds to its number. */
export const REDRAW_STEP = 2 ** -24;

export interface Numbered {
  /** From 1, counting line feeds only, as the store does. A later drawing of a line has a fraction added, to keep the order. */
  readonly number: number;
  readonly text: string;
  /** What follows `text`, where that is only what rules see: the spaces at the line's end, or the rest of a long one. */
  readonly unseen?: string | undefined;
}
