import { markUnseen } from "../../transcript/formats/context.js";
import { countLeadingSystem, type Entry, isCompaction } from "../../transcript/formats/format.js";
import type { Compaction } from "../compaction.js";
import { isOwnEntry, ownEntry } from "../own-messages.js";
import type { KeptMessages } from "./kept-messages.js";
import type { Tail } from "./tail.js";

const ATTEMPTS = 4;
const OPENING_TEXT = "[pith: earlier messages were archived]";
const CONTINUING_TEXT = "[pith: go on with the work]";

/** A compacted transcript, before it is put together. */
export interface Layout {
  readonly kept: KeptMessages;
  readonly ledger: Entry;
  readonly tail: Tail;
}

/**
 * The ledger quotes tool output, so it is an assistant message. A model must never take that output for the
 * user's words.
 */
export function ledgerEntry(compaction: Compaction, text: string): Entry {
  return ownEntry(compaction, "assistant", text);
}

/** Kept messages, the ledger, then the newest exchanges, in an order that every provider takes. */
export function assemble(compaction: Compaction, { kept, ledger, tail }: Layout): Entry[] {
  const first = countLeadingSystem(compaction.entries);
  const beforeLedger = [...kept].filter(([position]) => position < tail.tailStart).sort(([a], [b]) => a - b);
  const result = compaction.entries.slice(0, first);
  const head = [...beforeLedger.filter(([position]) => position >= first).map(([, entry]) => entry), ledger];
  const [opening = ledger] = head;
  if (opening.role !== "user" && opening.role !== "tool" && !opening.parts.some(isCompaction)) {
    head.unshift(ownEntry(compaction, "user", OPENING_TEXT));
  }

  // A later system message must come after a user message and before an assistant one, so it is held until
  // there is such a place.
  let waiting: Entry[] = [];
  for (const [at, entry] of [...head, ...tail.entries].entries()) {
    if (entry.role === "system" && at < head.length) {
      waiting.push(entry);
      continue;
    }
    if (needsUserBetween(result.at(-1), entry)) result.push(ownEntry(compaction, "user", CONTINUING_TEXT));
    if (entry.role === "assistant" && result.at(-1)?.role !== "assistant" && result.length > first) {
      for (const system of waiting) result.push(system);
      waiting = [];
    }
    result.push(entry);
  }
  // If the transcript ended with an assistant message, a model would take it for the start of its own reply.
  if (tail.entries.length === 0) result.push(ownEntry(compaction, "user", CONTINUING_TEXT));
  return [...markUnseen(result)];
}

/** Gemini refuses two turns of the assistant in a row, so pith's own messages never make such a pair. */
function needsUserBetween(previous: Entry | undefined, next: Entry): boolean {
  if (previous?.role !== "assistant" || next.role === "user" || next.role === "tool") return false;
  return isOwnEntry(previous) || isOwnEntry(next);
}

/**
 * Token counts of the parts never add up exactly to the whole, so a layout that is too large is built again
 * with less room.
 */
export function fitLayout(
  compaction: Compaction,
  tokens: number,
  buildLayout: (room: number) => Layout | undefined,
): Layout | undefined {
  let room = tokens;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const layout = buildLayout(room);
    if (!layout) break;
    const excess = compaction.counter.entries(assemble(compaction, layout)) - tokens;
    if (excess <= 0) return layout;
    room -= (excess + 8) * attempt;
  }
  return undefined;
}
