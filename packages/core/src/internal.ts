// What pith's other packages share with the core. Any release may change it.
export {
  parseCommand,
  parsePlainCommand,
  redirectTargets,
  splitDirectory,
  splitHereDocument,
} from "./command/parse.js";
export { quoteWord } from "./command/quote.js";
export { variablesSetBy } from "./command/variables.js";
export { claimsByRule } from "./explanation/explain.js";
export { decodeOutput, ENCODING_BYTES, type Encoding, encodingOf, OutputDecoder } from "./input/decode.js";
export {
  DATA_BUDGET,
  DEFAULT_LIMITS,
  DISPLAY_CAP,
  HOST_CHARACTERS,
  PROBLEMS_IN_FULL,
  SMALL_THRESHOLD,
} from "./limits.js";
export { maskLines } from "./mask.js";
export { API_VERSION, GENERIC_PATTERN } from "./pack.js";
export { cleanLine, redrawsOf } from "./text/clean.js";
export { lineShape, looksLikeLogLine } from "./text/shape.js";
export { BYTES_PER_TOKEN, estimateTokens } from "./text/size.js";
export { TimeLimitError, withinTimeLimit } from "./time-limit.js";
