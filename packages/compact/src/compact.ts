import { restoreHistory } from "./archive/restore.js";
import { diskStore } from "./archive/store.js";
import { restoreVersion1 } from "./archive/version-1.js";
import type { CompactionOutcome, CompactionReason } from "./events.js";
import { asObject } from "./json.js";
import type { ShrinkOptions } from "./options.js";
import { startCompaction } from "./shrink/compaction.js";
import { writeLedger } from "./shrink/fold/ledger/ledger.js";
import { compactPass } from "./shrink/pass.js";
import { type BudgetOptions, resolveBudget } from "./tokens/budget.js";
import { TokenCounter } from "./tokens/counter.js";
import { countO200k } from "./tokens/o200k.js";
import type { FormatName } from "./transcript/formats/format.js";
import { readTranscript, type Transcript } from "./transcript/transcript.js";

export interface CommonOptions extends Pick<ShrinkOptions, "store" | "registry"> {
  /** Default: detected. */
  readonly format?: FormatName | undefined;
}

export interface CompactOptions extends BudgetOptions, CommonOptions, ShrinkOptions {
  readonly reason?: CompactionReason | undefined;
  readonly traceId?: string | undefined;
}

export interface Compacted<T> {
  /** Has the same shape as the input. If the input was within the budget, this is the input itself. */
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
  const tokens = systemTokens + counter.entries(given.entries);
  if (tokens <= budget) return { transcript: input, tokens, budget };

  const { store = diskStore(), keepThinking = dropsStaleThinking(given) } = options;
  const size = { target: budget - systemTokens, limit: budget - systemTokens };
  const pass = await compactPass(given, size, systemTokens, { ...options, store, counter, keepThinking });
  const { outcome, archive, modelError } = pass;
  const messages = pass.entries.map(({ message }) => message);
  const transcript = given.withMessages(given.format.finish?.(messages, given.request) ?? messages) as T;
  return { transcript, tokens: outcome.afterTokens, budget, outcome, archiveId: archive.id, modelError };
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

/**
 * Undoes every compaction, and returns the original messages followed by those added since. It cannot go back
 * past a compaction whose result was edited, or whose archive is missing.
 */
export async function restore<T>(input: T, { store = diskStore(), format }: CommonOptions = {}): Promise<T> {
  const restored = await restoreHistory(readTranscript(input, format), store);
  const history = await restoreVersion1(restored, store);
  return history.withMessages(history.entries.map(({ message }) => message)) as T;
}

/** Archives a transcript and returns its ledger alone, to go beside a summary that the host writes. */
export async function buildLedger(
  input: unknown,
  options: CommonOptions & { readonly budget: number },
): Promise<{ text: string; archiveId: string }> {
  const { store = diskStore(), registry, budget } = options;
  const restored = await restoreHistory(readTranscript(input, options.format), store);
  const compaction = startCompaction(restored, { registry, counter: new TokenCounter(countO200k) });
  await compaction.archive.save(store);
  const archiveId = compaction.archive.id;
  for (let tokens = budget; tokens > 0; ) {
    const { text } = writeLedger(compaction, {
      tailStart: compaction.entries.length,
      tokens,
      shown: [],
      quotesRequests: true,
      usesSpareTokens: true,
    });
    const excess = compaction.counter.text(text) - budget;
    if (excess <= 0) return { text, archiveId };
    tokens -= excess;
  }
  return { text: "", archiveId };
}
