// Decides when to thin. Any change to an earlier message makes the provider write its prompt cache again, so
// the timing matters.
import { hasMarker } from "../archive/seal.js";
import { hasWords } from "../session/words.js";
import type { TokenCounter } from "../tokens/counter.js";
import type { Entry } from "../transcript/formats/format.js";
import { DEFAULT_CACHE_SECONDS } from "./limits.js";
import { isLongText } from "./thin/passages.js";
import type { Tuning } from "./tuning.js";

/**
 * The share that thinning frees at best: of results that came since the last thinning, and of those already thinned.
 */
const FREED_SHARE = { ofNew: 0.8, ofThinned: 0.3 };

/**
 * `cold`: the prompt cache has expired. `request`: the user has just written. `turn`: the agent is in the
 * middle of its work.
 */
export type Moment = "cold" | "request" | "turn";

/** The price of reading a token from a prompt cache and of writing one to it, where an uncached token costs 1. */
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
  // Thinning pays once to write what stays to the cache, and saves reading what goes at every later request.
  const { read, write } = cachePrices(cacheSeconds);
  const toPayBack = (tokens * (write - read)) / (write - read + read * tuning.paybackRequests);
  return Math.max(toPayBack, (moment === "request" ? tuning.freedAtRequest : tuning.freedInTurn) * factor);
}

/** A quick estimate of the most that thinning could free. It uses sizes only, so a hook can afford it at every step. */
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
