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
 * `known` are the segments that the last compaction wrote, which then need not be read again.
 */
export async function restoreHistory(
  transcript: Transcript,
  store: ArchiveStore,
  known: readonly ArchiveSegment[] = [],
): Promise<RestoredTranscript> {
  const { entries, format } = transcript;
  const seal = findSeal(entries);
  // Hosts rewrite their system text between turns, and the current one holds.
  const system = entries.slice(0, countLeadingSystem(entries));
  // A reference must not outlive its target.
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

/** What compaction kept may be too plain to tell the format by, so it is worked out again. */
export function withHistory(transcript: Transcript, messages: readonly Json[]): Transcript {
  if (!transcript.isFormatGiven) return readTranscript(transcript.withMessages(messages));
  return { ...transcript, entries: markUnseen(messages.map(transcript.format.read)) };
}
