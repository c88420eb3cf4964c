// One step of a conversation inside a host: references in new results, and thinning when it is due.
import {
  DEFAULT_CACHE_SECONDS,
  diskStore,
  editsBetween,
  readPluginTranscript,
  step,
  TokenCounter,
} from "@pith/compact/hosts";
import type { Pith } from "@pith/runtime";
import type { HostContext } from "../hooks/adapter.js";
import { applyEdits, callsIn } from "./edits.js";
import type { Revision } from "./protocol.js";
import { findThinning, saveThinning } from "./saved.js";
import { marksAt, stageAt } from "./sizes.js";
import { recordStep } from "./statistics.js";

/**
 * Tokens are estimated from bytes. The tokenizer takes longer to load than a whole step, and no exact budget applies.
 */
const BYTES_PER_TOKEN = 3.7;

/**
 * Claude Code and pi store pith's edits in their sessions. Other hosts send the original messages with every
 * request, so pith reads their last thinning from its store and works out the newer references again.
 */
export async function reviseContext(context: HostContext, pith: Pith): Promise<Revision | undefined> {
  const { host, session, idleSeconds = 0, cacheSeconds = DEFAULT_CACHE_SECONDS } = context;
  const given = readPluginTranscript(host, context.messages);
  const calls = callsIn(given.entries);
  // Edits and references name a call by its id, and some providers use one id again and again.
  if (calls.length === 0 || new Set(calls.map(({ id }) => id)).size < calls.length) return undefined;

  const keepsEdits = host === "claude" || host === "pi";
  const saved = keepsEdits ? undefined : findThinning(pith.store, session, calls);
  const before = saved ? applyEdits(given, saved.edits) : given.entries;
  const firstNew = keepsEdits ? before.length - 1 : (saved?.lastCall.position ?? -1) + 1;
  // Do not thin twice at the same call. There is nothing new, and the host's size may date from before the thinning.
  const thinning = saved?.lastCall === calls.at(-1) ? "never" : context.thinning;

  const counter = new TokenCounter((text) => Buffer.byteLength(text) / BYTES_PER_TOKEN);
  const ownTokens = counter.entries(before);
  // The host's size can be too low, as when the session was forked or its thinning was deleted with `pith forget`.
  const tokens = Math.max(context.tokens, ownTokens);
  const stage = stageAt(tokens, context.marks);
  const marks = stage && marksAt(stage, tokens, ownTokens);
  const {
    entries,
    edits: newEdits,
    archiveId,
    isDue,
    memory,
  } = await step(
    {
      transcript: { ...given, entries: before },
      firstNew,
      idleSeconds,
      systemTokens: 0,
      excessTokens: 0,
      memory: { retryAt: context.retryAt },
      thinning,
    },
    {
      counter,
      // Cline clears an earlier read of a file that is read again, so a reference would point at nothing.
      makesReferences: host !== "cline",
      // The archive may expire, since the host keeps its own log.
      store: diskStore(pith.store, { expires: true }),
      hostLimits: { cacheSeconds, thinEarly: pith.config.thinEarly, marks, canFold: false },
      loadRegistry: async () => (await pith.loadRegistry()).registry,
    },
  );
  if (pith.config.statistics) recordStep(pith.store, context, { before, after: entries, archiveId });

  if (!archiveId) {
    const edits = [...(saved?.edits ?? []), ...newEdits];
    return { edits, isThinned: false, isDue, retryAt: memory.retryAt, thinnedCount: saved?.thinnedCount };
  }
  const edits = editsBetween(given.entries, entries);
  const thinnedCount = context.messages.length;
  if (!keepsEdits) saveThinning(pith.store, session, calls, { archiveId, edits, thinnedCount });
  return { edits, isThinned: true, thinnedCount };
}
