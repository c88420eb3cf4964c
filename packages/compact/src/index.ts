export { type ArchiveStore, diskStore, memoryStore } from "./archive/store.js";
export * from "./compact.js";
export { Conversation, type ConversationOptions } from "./conversation.js";
export { CompactionError, TranscriptError } from "./errors.js";
export * from "./events.js";
export { stringifyJson } from "./json.js";
export type { RlmLimits } from "./shrink/fold/rlm.js";
export type { BudgetOptions } from "./tokens/budget.js";
export type { CountTokens } from "./tokens/counter.js";
export type { FormatName } from "./transcript/formats/format.js";
export {
  MAX_TRANSCRIPT_BYTES,
  type ParsedTranscript,
  parseTranscript,
  TOO_LARGE,
} from "./transcript/logs/parse.js";
export { type PluginHost, readPluginMessages } from "./transcript/logs/plugins.js";
