/** Any estimate of a provider's count is an average, so a tenth of the window stays free. */
const USABLE_SHARE = 0.9;
const DEFAULT_REPLY_TOKENS = 8192;

/** What a window holds once there is room for the reply and for error. */
export function usableTokens(contextWindow: number, replyTokens: number | undefined): number {
  const reply = replyTokens ?? Math.min(DEFAULT_REPLY_TOKENS, contextWindow / 4);
  return Math.floor((contextWindow - reply) * USABLE_SHARE);
}
