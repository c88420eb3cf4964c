import type { Registry } from "@pith/core";
import type { LanguageModel } from "ai";
import { restoreHistory } from "./archive/restore.js";
import { type ArchiveStore, diskStore } from "./archive/store.js";
import { restoreVersion1 } from "./archive/version-1.js";
import { type BudgetOptions, resolveBudget } from "./budget.js";
import { expandReferences } from "./conversation/references.js";
import type { CompactionEvent, CompactionOutcome, CompactionReason } from "./events.js";
import type { FormatName } from "./formats/format.js";
import { History } from "./history/history.js";
import { writeLedger } from "./ledger/ledger.js";
import { runPass } from "./pass.js";
import type { RlmLimits } from "./strategies/rlm.js";
import { TokenCounter } from "./token-counter.js";
import { readTranscript } from "./transcript.js";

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
  const tokens = counter.entries([...given.systemEntries, ...given.entries]);
  if (tokens <= budget) return { transcript: input, tokens, budget };
  return (await runPass(given, { target: budget, limit: budget }, counter, options)) as Compacted<T>;
}

/** The size that `compact` compares with its budget. */
export function countTranscript(input: unknown, options: BudgetOptions & CommonOptions = {}): number {
  const transcript = readTranscript(input, options.format);
  const { counter } = resolveBudget(transcript, options.contextWindow ? options : { ...options, budget: 1 });
  return counter.entries([...transcript.systemEntries, ...transcript.entries]);
}

/**
 * Undoes every compaction: the original messages, followed by those added since.
 * It stops at one whose result was edited, or whose archive is missing.
 */
export async function restore<T>(input: T, { store = diskStore(), format }: CommonOptions = {}): Promise<T> {
  const restored = await restoreHistory(expandReferences(readTranscript(input, format)), store);
  const history = await restoreVersion1(restored, store);
  return history.withMessages(history.entries.map(({ message }) => message)) as T;
}

/** Archives a transcript and returns its ledger alone, to go beside a summary that the host writes. */
export async function buildLedger(
  input: unknown,
  options: CommonOptions & { readonly budget: number },
): Promise<{ text: string; archiveId: string }> {
  const { store = diskStore(), registry, budget } = options;
  const restored = await restoreHistory(expandReferences(readTranscript(input, options.format)), store);
  const history = new History(restored, { registry, counter: new TokenCounter() });
  await history.archive.save(store);
  const archiveId = history.archive.id;
  for (let tokens = budget; tokens > 0; ) {
    const { text } = writeLedger(history, {
      tailStart: history.entries.length,
      tokens,
      shown: [],
      quotesRequests: true,
      usesSpareTokens: true,
    });
    const excess = history.counter.text(text) - budget;
    if (excess <= 0) return { text, archiveId };
    tokens -= excess;
  }
  return { text: "", archiveId };
}
