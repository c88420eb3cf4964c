import type { Json } from "../json.js";
import { expandResults } from "../shrink/arrive/expand.js";
import { markUnseen } from "../transcript/formats/context.js";
import { countLeadingSystem, type Entry } from "../transcript/formats/format.js";
import { readTranscript, type Transcript } from "../transcript/transcript.js";
import type { SavedSegment } from "./archive.js";
import { findSeal } from "./seal.js";
import { type ArchiveSegment, messagesIn, readStoredText, type StoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

export interface RestoredTranscript extends Transcript {
  /** The segments that already hold its first messages. */
  readonly saved: readonly (SavedSegment | ArchiveSegment)[];
}

/** The text stored under an id, then the earlier archives that it continues, up to the first one that is missing. */
export async function readChain(store: ArchiveStore, id: string): Promise<Map<string, StoredText>> {
  const chain = new Map<string, StoredText>();
  let next: string | undefined = id;
  while (next !== undefined && !chain.has(next)) {
    const text: string | undefined = await store.read(next);
    if (text === undefined) break;
    const stored = readStoredText(text);
    chain.set(next, stored);
    next = stored.previousId;
  }
  return chain;
}

/**
 * The full history of a transcript that pith compacted, followed by the messages added since. An edited transcript is
 * returned as it is, because the archive may still hold what the edit removed. So is one whose archive is missing.
 * `known` are the segments that the last compaction wrote, which saves reading them again.
 */
export async function restoreHistory(
  transcript: Transcript,
  store: ArchiveStore,
  known: readonly ArchiveSegment[] = [],
): Promise<RestoredTranscript> {
  const { entries, format } = transcript;
  const seal = findSeal(entries);
  // Hosts rewrite their system text between turns, so take the current one.
  const system = entries.slice(0, countLeadingSystem(entries));
  // Put the lines back in place of each reference, since compaction may remove the text that it points to.
  const added = expandResults(format, entries, seal?.end ?? 0);
  if (seal && known.at(-1)?.id === seal.archiveId && (await areStored(known, store))) {
    const history = [...system, ...known.flatMap((segment) => segment.entries), ...added];
    return { ...transcript, entries: markUnseen(history), saved: known };
  }

  const chain = seal ? [...(await readChain(store, seal.archiveId))].reverse() : [];
  const [, oldest] = chain[0] ?? [];
  if (!seal || !oldest?.structure || oldest.previousId) {
    return { ...transcript, entries: [...entries.slice(0, seal?.end ?? 0), ...added], saved: [] };
  }
  const messagesOf = (list: readonly Entry[]): Json[] => list.map(({ message }) => message);
  const archived = chain.flatMap(([, stored]) => messagesIn(stored));
  return {
    ...withHistory(transcript, [...messagesOf(system), ...archived, ...messagesOf(added)]),
    saved: chain.map(([id, { structure = [] }]) => ({ id, count: structure.length })),
  };
}

async function areStored(segments: readonly ArchiveSegment[], store: ArchiveStore): Promise<boolean> {
  for (const { id } of segments) if ((await store.read(id)) === undefined) return false;
  return true;
}

/** Detects the format again, since the compacted messages may have been too plain to show which it is. */
export function withHistory(transcript: Transcript, messages: readonly Json[]): Transcript {
  if (!transcript.isFormatGiven) return readTranscript(transcript.withMessages(messages));
  return { ...transcript, entries: markUnseen(messages.map(transcript.format.read)) };
}
