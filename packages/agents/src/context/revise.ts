// One step of a conversation inside a host: references in new results, and thinning when it is due.
import { readPluginMessages, withReferences } from "@pith/compact/plugins";
import type { Pith } from "@pith/runtime";
import { type ContextEvent, recordEvent } from "@pith/store";
import type { HostContext } from "../hooks/adapter.js";
import { applyEdits, bytesOf, callsIn, editsBetween, type Message } from "./edits.js";
import type { Revision } from "./protocol.js";
import { findThinning, saveThinning } from "./saved.js";
import { RETRY_GROWTH, type Stage, stageAt, thinnedSize } from "./sizes.js";

/** Few texts take more, so a size from this is seldom too high. */
const MOST_BYTES_PER_TOKEN = 5;

interface Thinned {
  readonly messages: readonly Message[];
  readonly archiveId: string;
}

function count(pith: Pith, event: Omit<ContextEvent, "type">): void {
  if (pith.config.statistics && event.after < event.before)
    recordEvent(pith.store, { type: "context", ...event });
}

async function thin(
  pith: Pith,
  messages: readonly Message[],
  stage: Stage,
  contextTokens: number,
): Promise<Thinned | undefined> {
  const { diskStore, thinToolText } = await import("@pith/compact");
  const { registry } = await pith.loadRegistry();
  return thinToolText(messages, {
    // The host keeps its own log.
    store: diskStore(pith.store, { expires: true }),
    registry,
    sizeFor: (tokens) => thinnedSize(stage, contextTokens, tokens),
  });
}

/**
 * Claude Code and pi keep pith's edits in their sessions. OpenCode gives the original messages at every request,
 * so its last thinning is read from the store, and the references since then are worked out again.
 */
export async function reviseContext(context: HostContext, pith: Pith): Promise<Revision | undefined> {
  const { host, session, marks } = context;
  const given = readPluginMessages(host, context.messages);
  const calls = callsIn(given);
  // Edits and references name a call by its id, and some providers use one id again and again.
  if (calls.length === 0 || new Set(calls.map(({ id }) => id)).size < calls.length) return undefined;

  const keepsEdits = host !== "opencode";
  const saved = keepsEdits ? undefined : findThinning(pith.store, session, calls);
  const unreferenced = applyEdits(given, saved?.edits ?? []);
  const firstNew = keepsEdits ? given.length - 1 : (saved?.lastCall.position ?? -1) + 1;
  const sent = host === "claude" ? given : await withReferences(unreferenced, firstNew);

  const before = bytesOf(sent);
  // A session that was forked, or whose thinning was forgotten, is larger than its host last measured.
  const tokens = Math.max(context.tokens, before / MOST_BYTES_PER_TOKEN);
  // Until the next reply, the host's measure is from before the thinning.
  const stage = saved?.lastCall === calls.at(-1) ? undefined : stageAt(tokens, marks);
  const thinned = stage && (await thin(pith, sent, stage, tokens));
  if (!thinned) {
    count(pith, {
      how: "references",
      before: bytesOf(unreferenced.slice(-1)),
      after: bytesOf(sent.slice(-1)),
    });
    const retryAt = stage && Math.round(tokens * RETRY_GROWTH);
    return { edits: editsBetween(given, sent), isThinned: false, retryAt };
  }

  const { archiveId } = thinned;
  const edits = editsBetween(given, thinned.messages);
  const after = bytesOf(thinned.messages);
  if (!keepsEdits) saveThinning(pith.store, session, calls, { archiveId, edits });
  count(pith, { how: "thinning", before, after, id: archiveId });
  return { edits, isThinned: true };
}
