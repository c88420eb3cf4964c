import { clip } from "../clip.js";
import { type Entry, textEntry, textOf } from "../formats/format.js";
import type { History } from "../history/history.js";
import { reference } from "../ledger/section.js";
import { REPLY_PREFIX } from "../markers.js";
import type { KeptMessages } from "./kept-messages.js";

const MIN_REPLY = 45;
/** Each reply may take this share of what the ones before it left. */
const SHARE_OF_REST = 0.3;
/** Shorter remarks between calls only announce the next one. */
const FINDING_CHARS = 200;

/**
 * What the assistant last said before each request, newest first: "yes, the second one" means
 * nothing without it. Any room after that goes to its longer remarks, which hold its findings.
 */
export function chooseReplies(
  history: History,
  kept: KeptMessages,
  tailStart: number,
  tokens: number,
): KeptMessages {
  const { entries, counter, format, archive } = history;
  const closing: number[] = [];
  const findings: number[] = [];
  let isBeforeRequest = entries[tailStart]?.role === "user";
  for (let position = tailStart - 1; position > 0; position--) {
    const entry = entries[position] as Entry;
    if (kept.has(position)) isBeforeRequest ||= entry.role === "user";
    const length = entry.role === "assistant" && !kept.has(position) ? textOf(entry).trim().length : 0;
    if (length === 0) continue;
    if (isBeforeRequest) closing.push(position);
    else if (length > FINDING_CHARS) findings.push(position);
    isBeforeRequest = false;
  }

  const replies = new Map<number, Entry>();
  let left = tokens;
  for (const position of [...closing, ...findings]) {
    const entry = entries[position] as Entry;
    const size = Math.max(MIN_REPLY, Math.floor(left * SHARE_OF_REST));
    const words = clip(textOf(entry).trim(), size, counter, () => "[…]");
    const reply = textEntry(
      format,
      "assistant",
      `${REPLY_PREFIX}${reference(archive.spanOf(entry))}] ${words}`,
    );
    left -= counter.entry(reply);
    if (left < 0) break;
    replies.set(position, reply);
  }
  return replies;
}
