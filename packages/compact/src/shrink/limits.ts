import { usableTokens } from "../tokens/window.js";

/**
 * Where the ceiling lies between the low mark (0) and the high mark (1). A compaction may stop there if that
 * keeps more messages.
 */
const CEILING_SHARE = 0.65;
/**
 * The default low mark, as a share of the high one. A lower mark saves little more, and makes the agent read
 * much more again.
 */
const LOW_SHARE = 0.7;
/** How long most providers keep a prompt cache. */
export const DEFAULT_CACHE_SECONDS = 300;

/** Sizes of the whole context, in tokens. When it reaches `high`, pith aims for `low` and must get below `ceiling`. */
export type Marks = Readonly<Record<"low" | "ceiling" | "high", number>>;

/** What the host of a conversation allows. */
export interface Limits {
  /** How long the provider keeps its prompt cache after a request. */
  readonly cacheSeconds: number;
  /** Whether to thin at good moments, before the marks force it. */
  readonly thinEarly: boolean;
  readonly marks?: Marks | undefined;
  /** Whether messages may be removed and added. Where they may not, only the text of results changes. */
  readonly canFold: boolean;
}

export interface LimitOptions {
  readonly contextWindow: number;
  /** Room for the reply. Default: 8,192, or a quarter of a small window. */
  readonly replyTokens?: number | undefined;
  /** The share of the usable window at which to compact. Default: 0.85. */
  readonly highMark?: number | undefined;
  /** The share to compact down to. Default: 70% of `highMark`. */
  readonly lowMark?: number | undefined;
  /** How long the provider keeps its prompt cache after a request. Default: 300. */
  readonly cacheSeconds?: number | undefined;
  /** With `false`, nothing is thinned below the high mark. */
  readonly thinEarly?: boolean | undefined;
}

export function resolveLimits(options: LimitOptions): Limits {
  const {
    highMark = 0.85,
    lowMark = highMark * LOW_SHARE,
    cacheSeconds = DEFAULT_CACHE_SECONDS,
    thinEarly = true,
  } = options;
  const usable = usableTokens(options.contextWindow, options.replyTokens);
  if (!(usable > 0)) throw new RangeError("contextWindow must be larger than the reply");
  if (!(lowMark > 0 && lowMark < highMark && highMark <= 1)) {
    throw new RangeError("the marks must be in order: 0 < lowMark < highMark <= 1");
  }
  if (!(cacheSeconds >= 0)) throw new RangeError("cacheSeconds must be 0 or more");
  const tokensAt = (mark: number): number => Math.floor(usable * mark);
  const ceiling = lowMark + (highMark - lowMark) * CEILING_SHARE;
  const marks = { low: tokensAt(lowMark), ceiling: tokensAt(ceiling), high: tokensAt(highMark) };
  return { cacheSeconds, thinEarly, marks, canFold: true };
}
