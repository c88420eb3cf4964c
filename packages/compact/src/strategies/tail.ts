import { countLeadingSystem, type Entry, textEntry, withParts } from "../formats/format.js";
import type { Exchange } from "../history/exchanges.js";
import type { History } from "../history/history.js";
import { gapMarker } from "../markers.js";
import { hasKeptPart, type KeptMessages } from "./kept-messages.js";
import { MIN_CAP, type ShrinkLimits, shrinkEntry } from "./shrink.js";

/** The newest exchanges, which stay as messages. */
export interface Tail {
  /** The position of the first message. The ledger stands for everything before it. */
  readonly tailStart: number;
  readonly entries: readonly Entry[];
  /** What it costs beyond the kept messages that it holds. */
  readonly tokens: number;
}

export interface TailLimits {
  readonly tokens: number;
  /**
   * The agent has yet to act on the newest exchange, and would ask again for what is cut from it.
   * So it stays whole up to the first size, and only past that is cut to the second.
   */
  readonly newest: { readonly whole: number; readonly shortened: number };
  /** The most for one part of an older exchange. */
  readonly partTokens: number;
}

export function chooseTail(history: History, kept: KeptMessages, limits: TailLimits): Tail {
  const first = countLeadingSystem(history.entries);
  const pieces: Tail[] = [];
  let tokens = 0;
  for (const exchange of history.exchanges.toReversed()) {
    const isNewest = pieces.length === 0;
    // The system text and the first request belong before the ledger.
    if (exchange.from < first + (isNewest ? 0 : 1)) break;
    const piece = isNewest
      ? fitNewest(history, kept, exchange, limits.newest)
      : fitOlder(history, kept, exchange, limits.partTokens);
    const room = isNewest ? Math.max(0, limits.newest.whole, limits.newest.shortened) : limits.tokens;
    if (!piece || (tokens + piece.tokens > room && !exchange.pending)) break;
    pieces.push(piece);
    tokens += piece.tokens;
  }
  return {
    tailStart: pieces.at(-1)?.tailStart ?? history.entries.length,
    entries: pieces.reverse().flatMap(({ entries }) => entries),
    tokens,
  };
}

function fitNewest(
  history: History,
  kept: KeptMessages,
  exchange: Exchange,
  { whole, shortened: tokens }: TailLimits["newest"],
): Tail | undefined {
  if (exchange.broken) return undefined;
  let piece = keepExchange(history, kept, exchange, { cap: Number.POSITIVE_INFINITY, isOld: false });
  if (piece.tokens <= whole) return piece;
  for (let cap = tokens * 0.9; piece.tokens > tokens; cap *= Math.min(0.85, tokens / piece.tokens)) {
    piece = keepExchange(history, kept, exchange, { cap: Math.max(MIN_CAP, Math.floor(cap)), isOld: false });
    if (cap <= MIN_CAP) break;
  }
  return piece;
}

function fitOlder(
  history: History,
  kept: KeptMessages,
  exchange: Exchange,
  partTokens: number,
): Tail | undefined {
  if (exchange.broken) return replaceWithGapMarker(history, exchange);
  return keepExchange(history, kept, exchange, {
    cap: Math.max(MIN_CAP, Math.floor(partTokens)),
    isOld: true,
  });
}

/** Puts a marker in the place of a broken exchange, unless that would take a kept message with it. */
function replaceWithGapMarker(history: History, { from, to }: Exchange): Tail | undefined {
  const { format, archive, counter } = history;
  const members = history.entries.slice(from, to);
  if (members.some(hasKeptPart)) return undefined;
  const lines = {
    from: archive.spanOf(members[0] as Entry).from,
    to: archive.spanOf(members.at(-1) as Entry).to,
  };
  const marker = textEntry(format, "assistant", gapMarker(from, to, archive.recall(lines)));
  return { tailStart: from, entries: [marker], tokens: counter.entry(marker) };
}

function keepExchange(
  history: History,
  kept: KeptMessages,
  { from, to }: Exchange,
  limits: ShrinkLimits,
): Tail {
  const { counter } = history;
  const entries: Entry[] = [];
  let tokens = 0;
  for (const [offset, original] of history.entries.slice(from, to).entries()) {
    const keptEntry = kept.get(from + offset);
    const shrunk = shrinkEntry(history, original, limits);
    const entry = shrunk?.role === "user" && keptEntry ? withKeptText(history, shrunk, keptEntry) : shrunk;
    if (entry) entries.push(entry);
    tokens += counter.entry(entry) - counter.entry(keptEntry);
  }
  return { tailStart: from, entries, tokens };
}

/** The user's words may have been shortened, and may share their message with results. */
function withKeptText({ format }: History, entry: Entry, keptEntry: Entry): Entry | undefined {
  const results = entry.parts.filter((part) => part.kind === "result");
  if (results.length === 0) return keptEntry;
  const own = entry.parts.filter((part) => part.kind !== "result");
  const isWhole = own.every((part, at) => part.text === keptEntry.parts[at]?.text);
  return isWhole ? entry : withParts(format, entry, [...results, ...keptEntry.parts]);
}
