/** Output of at most this many bytes is shown as it is. */
export const SMALL_THRESHOLD = 4096;
/** Listings and search results are shown whole up to this many bytes. */
export const DATA_BUDGET = 8192;
/** No display is larger than this, its last line aside. */
export const DISPLAY_CAP = 24_576;
/** Past this many problems, the rest are counted by cause. */
export const PROBLEMS_IN_FULL = 20;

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
