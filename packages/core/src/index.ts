export type * from "./classification.js";
export * from "./classify.js";
export {
  parseCommand,
  parsePlainCommand,
  redirectTargets,
  splitDirectory,
  splitHereDocument,
} from "./command/parse.js";
export { quoteWord } from "./command/quote.js";
export { variablesSetBy } from "./command/variables.js";
export type * from "./display/parts.js";
export { type PrintOptions, printDisplay } from "./display/print.js";
export type { ExplainedCheck } from "./explanation/checks.js";
export * from "./explanation/explain.js";
export type { LineFate } from "./explanation/fates.js";
export { decodeOutput, ENCODING_BYTES, type Encoding, encodingOf, OutputDecoder } from "./input/decode.js";
export { PathError } from "./input/records/path.js";
export { type Selection, selectPath } from "./input/records/select.js";
export {
  DATA_BUDGET,
  DEFAULT_LIMITS,
  DISPLAY_CAP,
  HOST_CHARACTERS,
  type Limits,
  PROBLEMS_IN_FULL,
  SMALL_THRESHOLD,
} from "./limits.js";
export { maskCredentials, maskLines } from "./mask.js";
export * from "./pack.js";
export type * from "./problem.js";
export type { ScoreTerms } from "./rank/score.js";
export * from "./registry.js";
export type { Replay } from "./stall-guard.js";
export { cleanLine, redrawsOf } from "./text/clean.js";
export { lineShape, looksLikeLogLine } from "./text/shape.js";
export { BYTES_PER_TOKEN, estimateTokens } from "./text/size.js";
export { TimeLimitError, withinTimeLimit } from "./time-limit.js";
