import { NEW_TURN_TEXT } from "@pith/compact/plugins";
import type { ContextReport, Edit, Revision } from "../context/protocol.js";
import { askFor, type SessionLocation } from "./ask.js";
import { settings } from "./settings.js";

/** The last revision of each session. */
const revisions = new Map<string, Revision>();

export interface Changes extends Pick<Revision, "isThinned" | "thinnedCount"> {
  readonly edits: ReadonlyMap<unknown, Edit>;
}

/** `late` is a little below the size at which the host compacts, where that is known. */
export type Report = Omit<ContextReport, "marks" | "retryAt"> & { readonly late?: number | undefined };

/** If anything goes wrong, the last edits are used again. Without them the conversation may not fit its window. */
export async function changesFor(location: SessionLocation, { late, ...report }: Report): Promise<Changes> {
  const last = revisions.get(location.session);
  const event: ContextReport = {
    ...report,
    marks: { early: settings.keepUnder, late },
    retryAt: last?.retryAt,
  };
  const revision = await askFor<Revision>("context", location, event);
  if (revision) revisions.set(location.session, revision);
  const { edits = [], thinnedCount } = revision ?? last ?? {};
  return {
    edits: new Map(edits.map((edit) => [edit.id, edit])),
    isThinned: revision?.isThinned ?? false,
    thinnedCount,
  };
}

/** Call when a summary has replaced the session's messages. */
export function forgetRevision(session: string): void {
  revisions.delete(session);
}

export function secondsSince(milliseconds: number | undefined): number {
  return milliseconds ? (Date.now() - milliseconds) / 1000 : 0;
}

/** What `withoutBoundThinking` needs to know of a host's messages. */
export interface MessageForm<Message> {
  /** Removes thinking that Anthropic signed. Returns the same object if there is none. */
  withoutThinking(message: Message): Message;
  isFromUser(message: Message): boolean;
  userMessage(text: string): Message;
}

/**
 * Removes Claude's thinking from before the last thinning. It is signed over the earlier messages, which have changed.
 */
export function withoutBoundThinking<Message>(
  messages: readonly Message[],
  thinnedCount: number | undefined,
  form: MessageForm<Message>,
): Message[] {
  const earlier = messages.slice(0, thinnedCount ?? 0);
  const kept = earlier.map(form.withoutThinking);
  // Claude may refuse a turn that has lost its thinking. A line in the user's role opens a new one.
  const lostIn = kept.findLastIndex((message, at) => message !== earlier[at]);
  const newTurn = lostIn > earlier.findLastIndex(form.isFromUser) ? [form.userMessage(NEW_TURN_TEXT)] : [];
  return [...kept, ...newTurn, ...messages.slice(earlier.length)];
}

/** Whether a reasoning part's metadata holds a signature of Claude's, under any provider's name. */
export function isSigned(metadata: unknown): boolean {
  return /"(signature|redactedData)":/.test(JSON.stringify(metadata ?? {}));
}
