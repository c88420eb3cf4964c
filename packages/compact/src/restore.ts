import { messagesIn } from "./archive.js";
import { countLeadingSystem, type Entry, isBoundThinking, type Part, textOf } from "./formats/format.js";
import {
  CLOSING_TEXT,
  type LedgerMarker,
  OPENING_TEXT,
  REPLY_PREFIX,
  readGapMarker,
  readLedgerMarker,
} from "./markers.js";
import type { ArchiveStore } from "./store.js";
import { readTranscript, type Transcript } from "./transcript.js";

/**
 * The history behind a transcript that pith compacted, followed by whatever was added since.
 * A transcript with no ledger, or whose archive was forgotten, is its own history.
 */
export async function restoreHistory(transcript: Transcript, store: ArchiveStore): Promise<Transcript> {
  const { entries } = transcript;
  const ledgerAt = entries.findIndex(readLedgerMarker);
  const marker = entries[ledgerAt] && readLedgerMarker(entries[ledgerAt]);
  const messages = marker && messagesIn((await store.read(marker.id)) ?? "");
  if (!marker || !messages) return transcript;

  // What compaction kept may be too plain to tell the format by.
  const all = transcript.withMessages([...messages, ...entries.map(({ message }) => message)]);
  const { format } = transcript.isFormatGiven ? transcript : readTranscript(all);
  const archived = messages.map(format.read);
  const current = entries.map(({ message }) => format.read(message));
  const restored = [
    ...restoreBeforeTail(current.slice(0, ledgerAt), archived.slice(0, marker.tailStart), marker.id),
    ...restoreTail(current.slice(ledgerAt + 1), archived, marker),
  ];
  return { ...transcript, format, entries: restored };
}

function restoreBeforeTail(kept: readonly Entry[], archived: readonly Entry[], id: string): Entry[] {
  const known = new Set(archived.map(textOf));
  const isFromPith = (text: string): boolean =>
    text === OPENING_TEXT || text.startsWith(REPLY_PREFIX) || text.includes(id);
  const added = kept.slice(countLeadingSystem(kept)).filter((entry) => {
    const text = textOf(entry);
    return text !== "" && !known.has(text) && !isFromPith(text);
  });
  // Hosts rewrite their system text between turns, and the current one holds.
  return [
    ...kept.slice(0, countLeadingSystem(kept)),
    ...archived.slice(countLeadingSystem(archived)),
    ...added,
  ];
}

/** Swaps each kept message for its original, until one is found that the caller changed or added. */
function restoreTail(
  current: readonly Entry[],
  archived: readonly Entry[],
  { id, tailStart }: LedgerMarker,
): Entry[] {
  let next = current[0] && textOf(current[0]) === CLOSING_TEXT ? 1 : 0;
  let position = tailStart;
  for (let original = archived[position]; original; original = archived[position]) {
    const kept = current[next];
    const gapEnd = kept && textOf(kept).includes(id) ? readGapMarker(kept) : undefined;
    const wasDropped = original.role === "assistant" && original.parts.every(isBoundThinking);
    if (gapEnd || (kept && isKeptFormOf(kept, original, id))) next++;
    else if (!wasDropped) break;
    position = gapEnd ?? position + 1;
  }
  return [...archived.slice(tailStart, position), ...current.slice(next)];
}

function isKeptFormOf(kept: Entry, original: Entry, id: string): boolean {
  const [keptParts = [], parts = []] = [kept, original].map((entry) =>
    entry.parts.filter((part) => !isBoundThinking(part)),
  );
  const idOf = (part: Part | undefined): string | undefined => (part && "id" in part ? part.id : undefined);
  if (kept.role !== original.role || keptParts.length !== parts.length) return false;
  return keptParts.every(
    (part, at) => idOf(part) === idOf(parts[at]) && (part.text === parts[at]?.text || part.text.includes(id)),
  );
}
