export type { BudgetOptions } from "./budget.js";
export * from "./compact.js";
export { CompactionError, TranscriptError } from "./errors.js";
export * from "./events.js";
export type { FormatName } from "./formats/format.js";
export { MAX_TRANSCRIPT_BYTES, type ParsedTranscript, parseTranscript } from "./input/parse.js";
export { type ArchiveStore, diskStore, memoryStore } from "./store.js";
export type { RlmLimits } from "./strategies/rlm.js";
export type { CountTokens } from "./token-counter.js";
