import { countLeadingSystem, type Entry, textEntry } from "../formats/format.js";
import type { History } from "../history/history.js";
import { CLOSING_TEXT, OPENING_TEXT } from "../markers.js";
import type { KeptMessages } from "./kept-messages.js";
import type { Tail } from "./tail.js";

const ATTEMPTS = 4;

/** A compacted transcript, before it is put together. */
export interface Layout {
  readonly kept: KeptMessages;
  readonly ledger: Entry;
  readonly tail: Tail;
}

/** The ledger quotes tools, so it speaks as the assistant: nothing that a tool printed ends up in a user's message. */
export function ledgerEntry({ format }: History, text: string): Entry {
  return textEntry(format, "assistant", text);
}

/** Kept messages, the ledger, then the newest exchanges. */
export function assemble({ format, entries }: History, { kept, ledger, tail }: Layout): Entry[] {
  const beforeLedger = [...kept].filter(([position]) => position < tail.tailStart).sort(([a], [b]) => a - b);
  const result = [...beforeLedger.map(([, entry]) => entry), ledger, ...tail.entries];

  const first = countLeadingSystem(entries);
  if (result[first]?.role !== "user") result.splice(first, 0, textEntry(format, "user", OPENING_TEXT));
  if (tail.entries.length === 0) result.push(textEntry(format, "user", CLOSING_TEXT));
  return result;
}

/** The sizes of the parts never quite add up to the whole, so a layout that is over is made again, smaller. */
export function fitLayout(
  history: History,
  tokens: number,
  buildLayout: (room: number) => Layout | undefined,
): Layout | undefined {
  let room = tokens;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const layout = buildLayout(room);
    if (!layout) break;
    const excess = history.counter.entries(assemble(history, layout)) - tokens;
    if (excess <= 0) return layout;
    room -= (excess + 8) * attempt;
  }
  return undefined;
}
