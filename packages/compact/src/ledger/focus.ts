import { type Entry, textOf } from "../formats/format.js";
import type { History } from "../history/history.js";

/** How many of the latest texts and edits count as the present. */
const LATEST = { texts: 4, edits: 4 };
/** A longer text is a paste or a listing, and its opening says what it is about. */
const OPENING_CHARS = 4000;

/** What the conversation is about at its end. */
export interface Focus {
  /** The user's latest message. */
  readonly request: string;
  readonly requestPosition: number;
  /** The latest words of the user and of the assistant. */
  readonly talk: string;
  /** Both sides of the latest edits. */
  readonly edits: string;
}

export function focusOf({ entries, steps }: History): Focus {
  const spoken = entries.filter((entry) => entry.role !== "system" && hasText(entry));
  const request = spoken.findLast(({ role }) => role === "user");
  const edits = steps.flatMap(({ files }) => files).filter((event) => event.kind === "edit");
  return {
    request: openings(request ? [textOf(request)] : []),
    requestPosition: request ? entries.lastIndexOf(request) : 0,
    talk: openings(spoken.slice(-LATEST.texts).map(textOf)),
    edits: openings(edits.slice(-LATEST.edits).flatMap(({ before, after }) => [before, after])),
  };
}

function hasText({ parts }: Entry): boolean {
  return parts.some(({ kind, text }) => kind === "text" && text !== "");
}

function openings(texts: readonly string[]): string {
  return texts.map((text) => text.slice(0, OPENING_CHARS)).join("\n");
}
