export { type ParsedStretches, parseStretches } from "../transcript/logs/parse.js";
export { SYSTEM_TOKENS } from "./lane.js";
export { type ReplayOptions, type RequestSizes, replay } from "./replay.js";
export { addTotals, emptyTotals, type StageName, type StageTotals, type Totals } from "./totals.js";
