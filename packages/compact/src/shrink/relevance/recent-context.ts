import { stringsIn } from "../../json.js";
import type { Session } from "../../session/session.js";
import { hasWords, wordsKindOf } from "../../session/words.js";
import { textOf } from "../../transcript/formats/format.js";

/** How many of the latest texts, edits and requests count as recent. */
const LATEST = { texts: 4, edits: 4, requests: 4 };
/** A longer text is a paste or a listing, and its opening says what it is about. */
const PREFIX_CHARS = 4000;
/** More of a request is read, since it may be a plan that names files throughout. */
const REQUEST_CHARS = 20_000;

/** What the conversation is about at its end. */
export interface RecentContext {
  /** The user's latest messages, and the latest plan. */
  readonly task: string;
  /** The position of the user's latest message. */
  readonly requestPosition: number;
  /** The latest words of the user and of the assistant. */
  readonly discussion: string;
  /** The old and the new text of the latest edits. */
  readonly edits: string;
}

export function recentContext({ entries, uses }: Session): RecentContext {
  const messages = entries.filter((entry) => entry.role !== "system" && hasWords(entry));
  const requests = messages.filter(({ role }) => role === "user").slice(-LATEST.requests);
  const request = requests.at(-1);
  const plan = uses.findLast((use) => wordsKindOf(use) === "plan");
  const planTexts = stringsIn(plan?.call.input).map(([, text]) => text);
  const edits = uses.flatMap(({ files }) => files).filter((event) => event.kind === "edit");
  return {
    task: [...requests.map(textOf), ...planTexts].map((text) => text.slice(0, REQUEST_CHARS)).join("\n"),
    requestPosition: request ? entries.lastIndexOf(request) : 0,
    discussion: joinPrefixes(messages.slice(-LATEST.texts).map(textOf)),
    edits: joinPrefixes(edits.slice(-LATEST.edits).flatMap(({ before, after }) => [before, after])),
  };
}

function joinPrefixes(texts: readonly string[]): string {
  return texts.map((text) => text.slice(0, PREFIX_CHARS)).join("\n");
}
