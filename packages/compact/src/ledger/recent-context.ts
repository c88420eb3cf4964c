import { type Entry, textOf } from "../formats/format.js";
import type { History } from "../history/history.js";

/** How many of the latest texts and edits count as the present. */
const LATEST = { texts: 4, edits: 4 };
/** A longer text is a paste or a listing, and its opening says what it is about. */
const PREFIX_CHARS = 4000;

/** What the conversation is about at its end. */
export interface RecentContext {
  /** The user's latest message. */
  readonly request: string;
  readonly requestPosition: number;
  /** The latest words of the user and of the assistant. */
  readonly discussion: string;
  /** Both sides of the latest edits. */
  readonly edits: string;
}

export function recentContext({ entries, steps }: History): RecentContext {
  const messages = entries.filter((entry) => entry.role !== "system" && hasText(entry));
  const request = messages.findLast(({ role }) => role === "user");
  const edits = steps.flatMap(({ files }) => files).filter((event) => event.kind === "edit");
  return {
    request: joinPrefixes(request ? [textOf(request)] : []),
    requestPosition: request ? entries.lastIndexOf(request) : 0,
    discussion: joinPrefixes(messages.slice(-LATEST.texts).map(textOf)),
    edits: joinPrefixes(edits.slice(-LATEST.edits).flatMap(({ before, after }) => [before, after])),
  };
}

function hasText({ parts }: Entry): boolean {
  return parts.some(({ kind, text }) => kind === "text" && text !== "");
}

function joinPrefixes(texts: readonly string[]): string {
  return texts.map((text) => text.slice(0, PREFIX_CHARS)).join("\n");
}
