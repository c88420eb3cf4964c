/** Output of at most this many bytes is shown as it is. */
export const SMALL_THRESHOLD = 4096;
/** After a failure, the room for problems and for other lines is measured in this many bytes. */
export const DATA_BUDGET = 8192;
/** No condensed display is larger than this, its last line aside. */
export const DISPLAY_CAP = 24_576;
/** A host shows output of up to this many characters whole. */
export const HOST_CHARACTERS = 30_000;
/** Past this many problems, the rest are counted by cause. */
export const PROBLEMS_IN_FULL = 20;

/** Totals in the first line are cut to this many characters. */
export const HEADLINE_WIDTH = 300;

/** Sizes are UTF-8 bytes. */
export interface Limits {
  readonly smallThreshold: number;
  readonly dataBudget: number;
  readonly displayCap: number;
}

export const DEFAULT_LIMITS: Limits = {
  smallThreshold: SMALL_THRESHOLD,
  dataBudget: DATA_BUDGET,
  displayCap: DISPLAY_CAP,
};

/** Whether a host would show the output whole. A cap below the default says that it has less room. */
export function fitsHost({ displayCap }: Limits, bytes: number, characters: number): boolean {
  return bytes <= displayCap || (displayCap >= DISPLAY_CAP && characters <= HOST_CHARACTERS);
}
