import { randomUUID } from "node:crypto";
import { restoreHistory } from "./archive/restore.js";
import { seal } from "./archive/seal.js";
import { diskStore } from "./archive/store.js";
import type { Compacted, CompactOptions } from "./compact.js";
import { expandReferences } from "./conversation/references.js";
import { CompactionError, messageOf } from "./errors.js";
import { CompactionFailure, CompactionOutcome, CompactionStart, ContextTruncation } from "./events.js";
import { markUnseen } from "./formats/context.js";
import { History } from "./history/history.js";
import { asObject } from "./json.js";
import { runStrategies, type Size } from "./strategies/choose.js";
import type { TokenCounter } from "./token-counter.js";
import type { Transcript } from "./transcript.js";

/** One compaction of a transcript that is over its size: it restores, shrinks, archives and reports. */
export async function runPass(
  given: Transcript,
  { target, limit, lastResort: budget = limit }: Size,
  counter: TokenCounter,
  options: CompactOptions,
): Promise<Compacted<unknown>> {
  const { store = diskStore(), traceId = randomUUID(), reason = "context_budget", onEvent } = options;
  const systemTokens = counter.entries(given.systemEntries);
  const beforeTokens = systemTokens + counter.entries(given.entries);
  const fail = (cause: string, afterTokens: number): CompactionError => {
    const failure = new CompactionFailure({ traceId, fellBackTo: null, reason: cause, afterTokens, budget });
    onEvent?.(failure);
    return new CompactionError(failure);
  };
  onEvent?.(new CompactionStart({ traceId, reason, beforeTokens, budget }));

  const restored = await restoreHistory(expandReferences(given), store).catch((error: unknown) => {
    throw fail(`the archive of an earlier compaction could not be read: ${messageOf(error)}`, beforeTokens);
  });
  const keepThinking = options.keepThinking ?? dropsStaleThinking(given);
  const history = new History(restored, { counter, registry: options.registry, keepThinking });
  const { format, archive } = history;
  const size = {
    target: target - systemTokens,
    limit: limit - systemTokens,
    lastResort: budget - systemTokens,
  };
  const { strategy, entries, modelError } = await runStrategies(history, size, options.model, options.limits);
  const result = markUnseen(seal(format, entries, archive));
  const afterTokens = systemTokens + counter.entries(result);
  if (afterTokens > budget) {
    const cause = `the system text, the latest request and any pending calls need ${afterTokens} tokens, and the budget is ${budget}`;
    throw fail(cause, afterTokens);
  }
  await archive.save(store).catch((error: unknown) => {
    throw fail(`the history could not be archived: ${messageOf(error)}`, beforeTokens);
  });

  const assembled = result.map(({ message }) => message);
  const messages = format.finish?.(assembled, given.request) ?? assembled;
  const originals = new Set(history.entries.map(({ message }) => message));
  const keptMessages = messages.filter((message) => originals.has(message)).length;
  if (strategy === "truncate") {
    const droppedTokens = beforeTokens - afterTokens;
    onEvent?.(new ContextTruncation({ traceId, droppedTokens, keptMessages, archiveRef: archive.id }));
  }
  const outcome = new CompactionOutcome({ traceId, strategy, beforeTokens, afterTokens, keptMessages });
  onEvent?.(outcome);
  const transcript = given.withMessages(messages);
  return { transcript, tokens: afterTokens, budget, outcome, archiveId: archive.id, modelError };
}

/** Whether the request asks Anthropic to drop, rather than refuse, thinking whose earlier messages changed. */
function dropsStaleThinking({ request }: Transcript): boolean {
  return asObject(asObject(request.thinking).block_binding).prefix_mismatch_behavior === "drop_block";
}
