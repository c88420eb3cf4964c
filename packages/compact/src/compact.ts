import { randomUUID } from "node:crypto";
import type { Registry } from "@pith/core";
import type { LanguageModel } from "ai";
import { type BudgetOptions, resolveBudget } from "./budget.js";
import { CompactionError, messageOf } from "./errors.js";
import {
  type CompactionEvent,
  CompactionFailure,
  CompactionOutcome,
  type CompactionReason,
  CompactionStart,
  ContextTruncation,
  type FallbackStrategy,
} from "./events.js";
import type { FormatName } from "./formats/format.js";
import { History } from "./history/history.js";
import { asObject } from "./json.js";
import { writeLedger } from "./ledger/ledger.js";
import { restoreHistory } from "./restore.js";
import { type ArchiveStore, diskStore } from "./store.js";
import { chunkCompress } from "./strategies/chunk-compress.js";
import { withDecisions } from "./strategies/decisions.js";
import { assemble, type Layout } from "./strategies/layout.js";
import type { RlmLimits } from "./strategies/rlm.js";
import { truncate } from "./strategies/truncate.js";
import { TokenCounter } from "./token-counter.js";
import { readTranscript, type Transcript } from "./transcript.js";

export interface CommonOptions {
  /** Default: pith's store on disk. */
  readonly store?: ArchiveStore | undefined;
  /** Default: detected. */
  readonly format?: FormatName | undefined;
  /** The patterns for old shell output. Default: the generic reader alone. */
  readonly registry?: Registry | undefined;
}

export interface CompactOptions extends BudgetOptions, CommonOptions {
  /** Turns on the `rlm` strategy. */
  readonly model?: LanguageModel | undefined;
  readonly limits?: RlmLimits | undefined;
  /** Keeps Claude's thinking in the newest exchanges, for models that do not bind it to earlier messages. */
  readonly keepThinking?: boolean | undefined;
  readonly reason?: CompactionReason | undefined;
  readonly traceId?: string | undefined;
  readonly onEvent?: ((event: CompactionEvent) => void) | undefined;
}

export interface Compacted<T> {
  /** In the input's shape. It is the input itself when that was within the budget. */
  readonly transcript: T;
  readonly tokens: number;
  readonly budget: number;
  /** Absent when there was nothing to do. */
  readonly outcome?: CompactionOutcome;
  readonly archiveId?: string;
  /** Why the model's notes were not used. */
  readonly modelError?: string | undefined;
}

/**
 * Brings a transcript within a budget, and archives all of it first. The input is never modified.
 * Throws a `TranscriptError` for what is not a transcript, and a `CompactionError` when nothing valid fits.
 */
export async function compact<T>(input: T, options: CompactOptions): Promise<Compacted<T>> {
  const given = readTranscript(input, options.format);
  const { tokens: budget, counter } = resolveBudget(given, options);
  const systemTokens = counter.entries(given.systemEntries);
  const beforeTokens = systemTokens + counter.entries(given.entries);
  if (beforeTokens <= budget) return { transcript: input, tokens: beforeTokens, budget };

  const { store = diskStore(), traceId = randomUUID(), reason = "context_budget", onEvent } = options;
  const fail = (cause: string, afterTokens: number): CompactionError => {
    const failure = new CompactionFailure({ traceId, fellBackTo: null, reason: cause, afterTokens, budget });
    onEvent?.(failure);
    return new CompactionError(failure);
  };
  onEvent?.(new CompactionStart({ traceId, reason, beforeTokens, budget }));

  const { format, entries } = await restoreHistory(given, store).catch((error: unknown) => {
    throw fail(`the archive of an earlier compaction could not be read: ${messageOf(error)}`, beforeTokens);
  });
  const keepThinking = options.keepThinking ?? dropsStaleThinking(given);
  const history = new History(entries, { format, counter, registry: options.registry, keepThinking });
  const { strategy, layout, modelError } = await runStrategies(history, budget - systemTokens, options);
  const result = assemble(history, layout);
  const afterTokens = systemTokens + counter.entries(result);
  if (afterTokens > budget) {
    const cause = `the system text, the latest request and any pending calls need ${afterTokens} tokens, and the budget is ${budget}`;
    throw fail(cause, afterTokens);
  }

  const archiveId = history.archive.id;
  try {
    await store.save(archiveId, history.archive.text);
  } catch (error) {
    throw fail(`the history could not be archived: ${messageOf(error)}`, beforeTokens);
  }

  const assembled = result.map(({ message }) => message);
  const messages = format.finish?.(assembled, given.request) ?? assembled;
  const originals = new Set(entries.map(({ message }) => message));
  const keptMessages = messages.filter((message) => originals.has(message)).length;
  if (strategy === "truncate") {
    const droppedTokens = beforeTokens - afterTokens;
    onEvent?.(new ContextTruncation({ traceId, droppedTokens, keptMessages, archiveRef: archiveId }));
  }
  const outcome = new CompactionOutcome({ traceId, strategy, beforeTokens, afterTokens, keptMessages });
  onEvent?.(outcome);
  return {
    transcript: given.withMessages(messages) as T,
    tokens: afterTokens,
    budget,
    outcome,
    archiveId,
    modelError,
  };
}

interface StrategyResult {
  readonly strategy: FallbackStrategy;
  readonly layout: Layout;
  readonly modelError?: string | undefined;
}

async function runStrategies(
  history: History,
  tokens: number,
  { model, limits }: CompactOptions,
): Promise<StrategyResult> {
  let modelError: string | undefined;
  if (model) {
    try {
      return { strategy: "rlm", layout: await withDecisions(history, tokens, model, limits) };
    } catch (error) {
      modelError = messageOf(error);
    }
  }
  const layout = chunkCompress(history, tokens);
  if (layout) return { strategy: "chunk_compress", layout, modelError };
  return { strategy: "truncate", layout: truncate(history, tokens), modelError };
}

/** Whether the request asks Anthropic to drop, rather than refuse, thinking whose earlier messages changed. */
function dropsStaleThinking({ request }: Transcript): boolean {
  return asObject(asObject(request.thinking).block_binding).prefix_mismatch_behavior === "drop_block";
}

/** The size that `compact` compares with its budget. */
export function countTranscript(input: unknown, options: BudgetOptions & CommonOptions = {}): number {
  const transcript = readTranscript(input, options.format);
  const { counter } = resolveBudget(transcript, options.contextWindow ? options : { ...options, budget: 1 });
  return counter.entries([...transcript.systemEntries, ...transcript.entries]);
}

/** Undoes every compaction: the original messages, followed by those added since. */
export async function restore<T>(input: T, { store = diskStore(), format }: CommonOptions = {}): Promise<T> {
  const history = await restoreHistory(readTranscript(input, format), store);
  return history.withMessages(history.entries.map(({ message }) => message)) as T;
}

/** Archives a transcript and returns its ledger alone, to go beside a summary that the host writes. */
export async function buildLedger(
  input: unknown,
  options: CommonOptions & { readonly budget: number },
): Promise<{ text: string; archiveId: string }> {
  const { store = diskStore(), registry, budget } = options;
  const { format, entries } = await restoreHistory(readTranscript(input, options.format), store);
  const history = new History(entries, { format, registry, counter: new TokenCounter() });
  await store.save(history.archive.id, history.archive.text);
  const archiveId = history.archive.id;
  for (let tokens = budget; tokens > 0; ) {
    const { text } = writeLedger(history, {
      tailStart: entries.length,
      tokens,
      shown: [],
      usesSpareTokens: true,
    });
    const excess = history.counter.text(text) - budget;
    if (excess <= 0) return { text, archiveId };
    tokens -= excess;
  }
  return { text: "", archiveId };
}
