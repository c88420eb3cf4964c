// An edit to the past costs a rewrite of the prompt cache, so the moment to thin matters more than the size.
import { hasMarker } from "../archive/seal.js";
import { hasWords } from "../session/words.js";
import type { TokenCounter } from "../tokens/counter.js";
import type { Entry } from "../transcript/formats/format.js";
import { DEFAULT_CACHE_SECONDS } from "./limits.js";
import { isLongText } from "./thin/passages.js";
import type { Tuning } from "./tuning.js";

/** How much of the old results a thinning frees at best: of those since the last one, and of what that left. */
const FREED_SHARE = { ofNew: 0.8, ofThinned: 0.3 };

/** `cold`: the cache has expired, so it is rewritten anyway. `request`: the user has just written. */
export type Moment = "cold" | "request" | "turn";

/** What a token costs, against one of plain input, when it is read from a prompt cache or written to it. */
export function cachePrices(cacheSeconds: number): { read: number; write: number } {
  return { read: 0.1, write: cacheSeconds > DEFAULT_CACHE_SECONDS ? 2 : 1.25 };
}

export function endsWithRequest(entries: readonly Entry[]): boolean {
  const sinceReply = entries.slice(entries.findLastIndex(({ role }) => role === "assistant") + 1);
  return sinceReply.some((entry) => entry.role === "user" && hasWords(entry));
}

export function momentOf(entries: readonly Entry[], idleSeconds: number, cacheSeconds: number): Moment {
  if (idleSeconds > cacheSeconds) return "cold";
  return endsWithRequest(entries) ? "request" : "turn";
}

/** The least that thinning must free to be worth it at this moment, in a context of `tokens`. */
export function leastToFree(
  moment: Moment,
  tokens: number,
  cacheSeconds: number,
  counter: TokenCounter,
  tuning: Tuning,
): number {
  const { factor } = counter.scale;
  if (moment === "cold") return tuning.freedWhenCold * factor;
  // What stays is written to the cache again, and what goes is no longer read from it at each request.
  const { read, write } = cachePrices(cacheSeconds);
  const toPayBack = (tokens * (write - read)) / (write - read + read * tuning.paybackRequests);
  return Math.max(toPayBack, (moment === "request" ? tuning.freedAtRequest : tuning.freedInTurn) * factor);
}

/** The most that thinning is likely to free. It takes no reading of the results, so a hook can ask at every step. */
export function piledUp(entries: readonly Entry[], counter: TokenCounter): number {
  const thinnedUntil = entries.findLastIndex(hasMarker) + 1;
  const newestFrom = entries.findLastIndex(({ role }) => role === "assistant");
  const sizeOf = (from: number, to: number): number => {
    const results = entries
      .slice(from, to)
      .flatMap(({ parts, isIgnored }) => (isIgnored ? [] : parts.filter(isLongText)));
    return results.reduce((sum, result) => sum + counter.part(result), 0);
  };
  return (
    sizeOf(thinnedUntil, Math.max(0, newestFrom)) * FREED_SHARE.ofNew +
    sizeOf(0, thinnedUntil) * FREED_SHARE.ofThinned
  );
}
