import { type Entry, textOf } from "./formats/format.js";

/**
 * The words by which pith knows its own messages in a transcript that it compacted before.
 * They are stored with users' conversations, so later releases must go on reading them.
 */
const LEDGER = /^\[pith v1: messages 1-(\d+) are archived as ([a-z0-9]+)\]/;
const GAP = /^\[pith v1: messages \d+-(\d+) hold a call without its result/;

/** Opens a transcript that would otherwise start with the assistant. */
export const OPENING_TEXT = "[pith: earlier messages were archived]";
/** Closes a transcript that would otherwise end with the ledger, which a model would take for its own reply. */
export const CLOSING_TEXT = "[pith: go on with the work]";
export const REPLY_PREFIX = "[pith: from ";

export interface LedgerMarker {
  readonly id: string;
  /** The ledger stands for the messages before this position. */
  readonly tailStart: number;
}

export function ledgerMarker(id: string, tailStart: number): string {
  return `[pith v1: messages 1-${tailStart} are archived as ${id}]`;
}

export function readLedgerMarker(entry: Entry): LedgerMarker | undefined {
  const [, tailStart, id] = (entry.role === "assistant" && LEDGER.exec(textOf(entry))) || [];
  return id ? { id, tailStart: Number(tailStart) } : undefined;
}

/** Stands for an exchange among the kept ones that a provider would refuse. */
export function gapMarker(from: number, to: number, recall: string): string {
  return `[pith v1: messages ${from + 1}-${to} hold a call without its result, or the reverse: ${recall}]`;
}

/** The position after the last message that the entry stands for, if it marks a gap. */
export function readGapMarker(entry: Entry): number | undefined {
  const [, to] = (entry.role === "assistant" && GAP.exec(textOf(entry))) || [];
  return to ? Number(to) : undefined;
}
