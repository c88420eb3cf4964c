import { clip } from "../clip.js";
import { type Entry, say, textOf } from "../formats/format.js";
import type { History } from "../history/history.js";
import { reference } from "../ledger/section.js";
import { REPLY_PREFIX } from "../markers.js";
import type { Pins } from "./pins.js";

const SMALLEST_REPLY = 45;
/** Each reply may take this share of what the newer ones left. */
const SHARE_OF_REST = 0.3;

/**
 * What the assistant last said before each request, newest first while there is room.
 * A request such as "yes, the second one" means nothing without it.
 */
export function chooseReplies(history: History, pins: Pins, cut: number, tokens: number): Pins {
  const { entries, meter, format, archive } = history;
  const replies = new Map<number, Entry>();
  let left = tokens;
  let isWanted = true;
  for (let position = cut - 1; position > 0 && left >= SMALLEST_REPLY; position--) {
    const entry = entries[position] as Entry;
    if (pins.has(position)) isWanted ||= entry.role === "user";
    if (!isWanted || entry.role !== "assistant" || pins.has(position)) continue;
    const text = textOf(entry).trim();
    if (text === "") continue;

    const words = clip(text, Math.max(SMALLEST_REPLY, Math.floor(left * SHARE_OF_REST)), meter, () => "[…]");
    const reply = say(format, "assistant", `${REPLY_PREFIX}${reference(archive.spanOf(entry))}] ${words}`);
    replies.set(position, reply);
    left -= meter.entry(reply);
    isWanted = false;
  }
  return replies;
}
