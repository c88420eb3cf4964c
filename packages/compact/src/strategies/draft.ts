import { countLeadingSystem, type Entry, say } from "../formats/format.js";
import type { History } from "../history/history.js";
import { CLOSER, OPENER } from "../markers.js";
import type { Pins } from "./pins.js";
import type { Tail } from "./tail.js";

const ATTEMPTS = 4;

/** A compacted transcript, before it is put together. */
export interface Draft {
  readonly pins: Pins;
  readonly ledger: Entry;
  readonly tail: Tail;
}

/** The ledger quotes tools, so it speaks as the assistant: nothing that a tool printed ends up in a user's message. */
export function ledgerEntry({ format }: History, text: string): Entry {
  return say(format, "assistant", text);
}

/** Pinned messages, the ledger, then the newest exchanges. */
export function assemble({ format, entries }: History, { pins, ledger, tail }: Draft): Entry[] {
  const pinned = [...pins].filter(([position]) => position < tail.cut).sort(([a], [b]) => a - b);
  const result = [...pinned.map(([, entry]) => entry), ledger, ...tail.entries];

  const first = countLeadingSystem(entries);
  if (result[first]?.role !== "user") result.splice(first, 0, say(format, "user", OPENER));
  if (tail.entries.length === 0) result.push(say(format, "user", CLOSER));
  return result;
}

/** The sizes of the parts never quite add up to the whole, so a draft that is over is made again, smaller. */
export function fitDraft(
  history: History,
  tokens: number,
  draw: (room: number) => Draft | undefined,
): Draft | undefined {
  let room = tokens;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const draft = draw(room);
    if (!draft) break;
    const excess = history.meter.entries(assemble(history, draft)) - tokens;
    if (excess <= 0) return draft;
    room -= (excess + 8) * attempt;
  }
  return undefined;
}
