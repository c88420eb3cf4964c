import { usableTokens } from "../budget.js";

/** How far from the low mark to the high one a result may reach, to keep its messages and words. */
const CEILING_SHARE = 0.65;

export interface MarkOptions {
  readonly contextWindow: number;
  /** Room for the reply. Default: 8,192, or a quarter of a small window. */
  readonly replyTokens?: number | undefined;
  /** The share of the usable window at which to compact. Default: 0.85. */
  readonly highMark?: number | undefined;
  /** The share to compact down to. Default: 0.2. */
  readonly lowMark?: number | undefined;
}

/** In tokens. */
export type Marks = Readonly<Record<"low" | "ceiling" | "high", number>>;

export function resolveMarks({
  contextWindow,
  replyTokens,
  highMark = 0.85,
  lowMark = 0.2,
}: MarkOptions): Marks {
  const usable = usableTokens(contextWindow, replyTokens);
  if (!(usable > 0)) throw new RangeError("contextWindow must be larger than the reply");
  if (!(lowMark > 0 && lowMark < highMark && highMark <= 1)) {
    throw new RangeError("the marks must be in order: 0 < lowMark < highMark <= 1");
  }
  const tokensAt = (mark: number): number => Math.floor(usable * mark);
  const ceiling = lowMark + (highMark - lowMark) * CEILING_SHARE;
  return { low: tokensAt(lowMark), ceiling: tokensAt(ceiling), high: tokensAt(highMark) };
}
