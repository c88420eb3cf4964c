import { countLeadingSystem, type Entry, say, withParts } from "../formats/format.js";
import type { Exchange } from "../history/exchanges.js";
import type { History } from "../history/history.js";
import { gapMarker } from "../markers.js";
import { holdsPin, type Pins } from "./pins.js";
import { type ShrinkLimits, SMALLEST_CAP, shrinkEntry } from "./shrink.js";

/** The newest exchanges, which stay as messages. */
export interface Tail {
  /** The position of the first message. Everything before it is folded. */
  readonly cut: number;
  readonly entries: readonly Entry[];
  /** What it costs beyond the pins that it holds. */
  readonly tokens: number;
}

export interface TailLimits {
  readonly tokens: number;
  /**
   * The agent has yet to act on the newest exchange, and would ask again for what is cut from it.
   * So it stays whole up to the first size, and only past that is cut to the second.
   */
  readonly newest: { readonly whole: number; readonly cut: number };
  /** The most for one part of an older exchange. */
  readonly partTokens: number;
}

export function chooseTail(history: History, pins: Pins, limits: TailLimits): Tail {
  const first = countLeadingSystem(history.entries);
  const kept: Tail[] = [];
  let tokens = 0;
  for (const exchange of history.exchanges.toReversed()) {
    const isNewest = kept.length === 0;
    // The system text and the first request belong before the ledger.
    if (exchange.from < first + (isNewest ? 0 : 1)) break;
    const piece = isNewest
      ? fitNewest(history, pins, exchange, limits.newest)
      : fitOlder(history, pins, exchange, limits.partTokens);
    const room = isNewest ? Math.max(0, limits.newest.whole, limits.newest.cut) : limits.tokens;
    if (!piece || (tokens + piece.tokens > room && !exchange.pending)) break;
    kept.push(piece);
    tokens += piece.tokens;
  }
  return {
    cut: kept.at(-1)?.cut ?? history.entries.length,
    entries: kept.reverse().flatMap(({ entries }) => entries),
    tokens,
  };
}

function fitNewest(
  history: History,
  pins: Pins,
  exchange: Exchange,
  { whole, cut: tokens }: TailLimits["newest"],
): Tail | undefined {
  if (exchange.broken) return undefined;
  let piece = keep(history, pins, exchange, { cap: Number.POSITIVE_INFINITY, isOld: false });
  if (piece.tokens <= whole) return piece;
  for (let cap = tokens * 0.9; piece.tokens > tokens; cap *= Math.min(0.85, tokens / piece.tokens)) {
    piece = keep(history, pins, exchange, { cap: Math.max(SMALLEST_CAP, Math.floor(cap)), isOld: false });
    if (cap <= SMALLEST_CAP) break;
  }
  return piece;
}

function fitOlder(history: History, pins: Pins, exchange: Exchange, partTokens: number): Tail | undefined {
  if (exchange.broken) return bridge(history, exchange);
  return keep(history, pins, exchange, { cap: Math.max(SMALLEST_CAP, Math.floor(partTokens)), isOld: true });
}

/** Puts a marker in the place of a broken exchange, unless that would take a pinned message with it. */
function bridge(history: History, { from, to }: Exchange): Tail | undefined {
  const { format, archive, meter } = history;
  const members = history.entries.slice(from, to);
  if (members.some(holdsPin)) return undefined;
  const lines = {
    from: archive.spanOf(members[0] as Entry).from,
    to: archive.spanOf(members.at(-1) as Entry).to,
  };
  const marker = say(format, "assistant", gapMarker(from, to, archive.recall(lines)));
  return { cut: from, entries: [marker], tokens: meter.entry(marker) };
}

function keep(history: History, pins: Pins, { from, to }: Exchange, limits: ShrinkLimits): Tail {
  const { meter } = history;
  const entries: Entry[] = [];
  let tokens = 0;
  for (const [offset, original] of history.entries.slice(from, to).entries()) {
    const pin = pins.get(from + offset);
    const shrunk = shrinkEntry(history, original, limits);
    const entry = shrunk?.role === "user" && pin ? withPinnedWords(history, shrunk, pin) : shrunk;
    if (entry) entries.push(entry);
    tokens += meter.entry(entry) - meter.entry(pin);
  }
  return { cut: from, entries, tokens };
}

/** The user's words may have been shortened, and may share their message with results. */
function withPinnedWords({ format }: History, entry: Entry, pin: Entry): Entry | undefined {
  const results = entry.parts.filter((part) => part.kind === "result");
  if (results.length === 0) return pin;
  const own = entry.parts.filter((part) => part.kind !== "result");
  const isWhole = own.every((part, at) => part.text === pin.parts[at]?.text);
  return isWhole ? entry : withParts(format, entry, [...results, ...pin.parts]);
}
