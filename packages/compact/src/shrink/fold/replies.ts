import { clip } from "../../tokens/clip.js";
import { type Entry, textOf } from "../../transcript/formats/format.js";
import type { Compaction } from "../compaction.js";
import { ownEntry } from "../own-messages.js";
import type { KeptMessages } from "./kept-messages.js";
import { isLedger } from "./ledger/notes.js";

const MIN_REPLY = 45;
/** Each reply may take this share of the room that is still left. */
const SHARE_OF_REST = 0.4;

/**
 * The assistant's last reply before each user message, newest first. A message such as "yes, the second one"
 * means nothing without it.
 */
export function chooseReplies(
  compaction: Compaction,
  kept: KeptMessages,
  tailStart: number,
  tokens: number,
): KeptMessages {
  const { entries, counter, archive } = compaction;
  const closing = closingReplies(entries, kept, tailStart);
  const texts = closing.map((position) => textOf(entries[position] as Entry).trim());
  const fitsWhole = texts.reduce((sum, text) => sum + counter.text(text) + MIN_REPLY / 2, 0) <= tokens;

  const replies = new Map<number, Entry>();
  let left = tokens;
  for (const [at, position] of closing.entries()) {
    const size = fitsWhole ? left : Math.max(MIN_REPLY, Math.floor(left * SHARE_OF_REST));
    const words = clip(texts[at] ?? "", size, counter, () => "[…]");
    const source = archive.reference(archive.placeOf(entries[position] as Entry));
    const reply = ownEntry(compaction, "assistant", `[pith: from ${source}] ${words}`);
    left -= counter.entry(reply);
    if (left < 0) break;
    replies.set(position, reply);
  }
  return replies;
}

function closingReplies(entries: readonly Entry[], kept: KeptMessages, tailStart: number): number[] {
  const closing: number[] = [];
  let isBeforeRequest = false;
  for (let position = tailStart - 1; position > 0; position--) {
    const entry = entries[position] as Entry;
    if (kept.has(position) && entry.role !== "system") isBeforeRequest = entry.role === "user";
    if (!isBeforeRequest || entry.role !== "assistant" || entry.isIgnored) continue;
    const text = textOf(entry).trim();
    if (text === "" || isLedger(text)) continue;
    closing.push(position);
    isBeforeRequest = false;
  }
  return closing;
}
