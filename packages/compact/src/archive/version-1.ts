/** Undoes a compaction by the first release, whose markers had no seal. */
import {
  countLeadingSystem,
  type Entry,
  isBoundThinking,
  type Part,
  textOf,
} from "../transcript/formats/format.js";
import type { Transcript } from "../transcript/transcript.js";
import { withHistory } from "./restore.js";
import { messagesIn, readStoredText } from "./segment.js";
import type { ArchiveStore } from "./store.js";

const LEDGER = /^\[pith v1: messages 1-(\d+) are archived as ([a-z0-9]+)\]/;
const GAP = /^\[pith v1: messages \d+-(\d+) hold a call without its result/;
const OWN_MESSAGE = /^\[pith: (?:earlier messages were archived\]|from )/;
const CLOSING_TEXT = "[pith: go on with the work]";

export async function restoreVersion1(transcript: Transcript, store: ArchiveStore): Promise<Transcript> {
  const { entries } = transcript;
  const ledgerAt = entries.findIndex((entry) => entry.role === "assistant" && LEDGER.test(textOf(entry)));
  const [, count, id] = (entries[ledgerAt] && LEDGER.exec(textOf(entries[ledgerAt]))) || [];
  const messages = id ? messagesIn(readStoredText((await store.read(id)) ?? "")) : [];
  if (!id || messages.length === 0) return transcript;

  const all = withHistory(transcript, [...messages, ...entries.map(({ message }) => message)]).entries;
  const archived = all.slice(0, messages.length);
  const current = all.slice(messages.length);
  const system = current.slice(0, countLeadingSystem(current));
  if (!areKeptFrom(current.slice(system.length, ledgerAt), archived, id)) return transcript;

  const tailStart = Number(count);
  const restored = [
    ...system,
    ...archived.slice(countLeadingSystem(archived), tailStart),
    ...restoreTail(current.slice(ledgerAt + 1), archived.slice(tailStart), tailStart, id),
  ];
  return { ...transcript, entries: restored };
}

/**
 * Whether the `kept` messages came from this archive. They did not if they were edited, or belong to another
 * conversation.
 */
function areKeptFrom(kept: readonly Entry[], archived: readonly Entry[], id: string): boolean {
  const known = new Set(archived.map(textOf));
  const isKept = (entry: Entry): boolean => {
    const text = textOf(entry);
    if (entry.parts.some(({ kind }) => kind === "call")) return false;
    return known.has(text) || OWN_MESSAGE.test(text) || text.includes(`: pith recall ${id} `);
  };
  return kept.length > 0 && kept.every(isKept);
}

/** Swaps each kept message for its original, until one is found that the caller changed or added. */
function restoreTail(
  current: readonly Entry[],
  originals: readonly Entry[],
  offset: number,
  id: string,
): Entry[] {
  let next = current[0] && textOf(current[0]) === CLOSING_TEXT ? 1 : 0;
  let position = 0;
  for (let original = originals[position]; original; original = originals[position]) {
    const kept = current[next];
    const gapEnd = kept && textOf(kept).includes(id) ? GAP.exec(textOf(kept))?.[1] : undefined;
    const wasDropped = original.role === "assistant" && original.parts.every(isBoundThinking);
    if (gapEnd || (kept && isKeptFormOf(kept, original, id))) next++;
    else if (!wasDropped) break;
    position = gapEnd ? Math.max(position, Number(gapEnd) - offset) : position + 1;
  }
  return [...originals.slice(0, position), ...current.slice(next)];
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
