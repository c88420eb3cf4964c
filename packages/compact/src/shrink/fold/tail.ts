import { recallCommand } from "../../archive/archive.js";
import type { Exchange } from "../../session/exchanges.js";
import { countLeadingSystem, type Entry, isCompaction } from "../../transcript/formats/format.js";
import { type Compaction, positionsFrom } from "../compaction.js";
import { ownEntry } from "../own-messages.js";
import { smallestTokens, thinMessages } from "../thin/thin.js";
import { hasKeptPart, type KeptMessages } from "./kept-messages.js";

/**
 * Older exchanges are kept while, thinned as far as possible, they fit in this share. The rest is for lines
 * of their results.
 */
const SMALLEST_SHARE = 0.6;

/** The newest exchanges, which stay as messages. */
export interface Tail {
  /** The position of the first message. The ledger stands for everything before it. */
  readonly tailStart: number;
  readonly entries: readonly Entry[];
  /** Its tokens, not counting messages that are kept in any case. */
  readonly tokens: number;
}

export interface TailLimits {
  readonly tokens: number;
  /**
   * The most tokens for the newest exchange. The agent has not acted on it yet, and would ask again for anything cut.
   */
  readonly newest: number;
}

export function chooseTail(compaction: Compaction, kept: KeptMessages, limits: TailLimits): Tail {
  const { entries, counter } = compaction;
  const first = countLeadingSystem(entries);
  const summaryAt = entries.findLastIndex(({ parts }) => parts.some(isCompaction));
  const paidFor = (positions: readonly number[]): number =>
    counter.entries(positions.map((at) => kept.get(at)));

  const exchanges: Exchange[] = [];
  let smallest = 0;
  let tokens = limits.tokens;
  for (const exchange of compaction.exchanges.toReversed()) {
    const isNewest = exchanges.length === 0;
    const isRequired = isNewest && exchange.pending;
    // The system text, the provider's own summary and the first request belong before the ledger.
    if (!isRequired && exchange.from <= Math.max(summaryAt, isNewest ? first - 1 : first)) break;
    const positions = positionsFrom(exchange.from, exchange.to);
    if (exchange.broken && (isNewest || positions.some((at) => hasKeptPart(entries[at] as Entry)))) break;

    const size = exchange.broken
      ? counter.entry(gapEntry(compaction, exchange))
      : smallestTokens(compaction, positions) - paidFor(positions);
    if (!isRequired && smallest + size > (isNewest ? limits.newest : limits.tokens * SMALLEST_SHARE)) break;
    if (isNewest)
      tokens = Math.max(
        tokens,
        Math.min(limits.newest, counter.entries(entries.slice(exchange.from)) * 1.02 - paidFor(positions)),
      );
    exchanges.push(exchange);
    smallest += size;
  }
  // The tail must not start with a broken exchange. Its stand-in is an assistant message, which cannot follow
  // the ledger.
  while (exchanges.at(-1)?.broken) exchanges.pop();
  exchanges.reverse();

  const positions = exchanges.flatMap(({ from, to, broken }) => (broken ? [] : positionsFrom(from, to)));
  const gaps = new Map(
    exchanges.filter(({ broken }) => broken).map((gap) => [gap, gapEntry(compaction, gap)]),
  );
  const thinned = thinMessages(
    compaction,
    positions,
    tokens + paidFor(positions) - counter.entries([...gaps.values()]),
  );
  const tail = exchanges.flatMap(
    (exchange) => gaps.get(exchange) ?? thinned.splice(0, exchange.to - exchange.from),
  );
  return {
    tailStart: exchanges[0]?.from ?? entries.length,
    entries: tail,
    tokens: counter.entries(tail) - paidFor(positions),
  };
}

/** Stands for an exchange that a provider would refuse. */
function gapEntry(compaction: Compaction, { from, to }: Exchange): Entry {
  const { archive, entries } = compaction;
  const place = archive.placeOfRange(entries[from] as Entry, entries[to - 1] as Entry);
  return ownEntry(
    compaction,
    "assistant",
    `[pith: a call without its result, or the reverse: ${recallCommand(place)}]`,
  );
}
