import { markUnseen } from "../formats/context.js";
import { countLeadingSystem } from "../formats/format.js";
import type { Json } from "../json.js";
import { readTranscript, type Transcript } from "../transcript.js";
import type { SavedSegment } from "./archive.js";
import { findSeal } from "./seal.js";
import { messagesIn, readStoredText, type StoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

export interface RestoredTranscript extends Transcript {
  /** The segments that already hold its first messages. */
  readonly saved: readonly SavedSegment[];
}

/** The text stored under an id, then those that it continues, for as far as they are still there. */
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
 * The history behind a transcript that pith compacted, followed by whatever was added since.
 * A transcript that was edited is its own history, since the archive may hold what the edit took
 * out, in any message. So is one whose archive is missing.
 */
export async function restoreHistory(
  transcript: Transcript,
  store: ArchiveStore,
): Promise<RestoredTranscript> {
  const { entries } = transcript;
  const seal = findSeal(entries);
  const chain = seal ? [...(await readChain(store, seal.archiveId))].reverse() : [];
  const [, oldest] = chain[0] ?? [];
  if (!seal || !oldest?.structure || oldest.previousId) return { ...transcript, saved: [] };

  const archived = chain.flatMap(([, stored]) => messagesIn(stored));
  // Hosts rewrite their system text between turns, and the current one holds.
  const system = entries.slice(0, countLeadingSystem(entries)).map(({ message }) => message);
  const added = entries.slice(seal.end).map(({ message }) => message);
  return {
    ...withHistory(transcript, [...system, ...archived, ...added]),
    saved: chain.map(([id, { structure = [] }]) => ({ id, count: structure.length })),
  };
}

/** What compaction kept may be too plain to tell the format by, so it is worked out again. */
export function withHistory(transcript: Transcript, messages: readonly Json[]): Transcript {
  if (!transcript.isFormatGiven) return readTranscript(transcript.withMessages(messages));
  return { ...transcript, entries: markUnseen(messages.map(transcript.format.read)) };
}
