// What an agent's hook imports. It is a separate entry point, so that a hook never loads the tokenizer.
export { diskStore } from "./archive/store.js";
export { rereadsIn } from "./session/rereads.js";
export { DEFAULT_CACHE_SECONDS, type Marks } from "./shrink/limits.js";
export { type Edit, editsBetween, type StepRequest, step } from "./step.js";
export { TokenCounter } from "./tokens/counter.js";
export { type Entry, type Part, withParts } from "./transcript/formats/format.js";
export { type PluginHost, readPluginTranscript } from "./transcript/logs/plugins.js";
export type { Transcript } from "./transcript/transcript.js";
