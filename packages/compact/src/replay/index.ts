export { type ParsedStretches, parseStretches } from "../input/parse.js";
export type { LoggedResult, ReplayPolicy } from "./policy.js";
export { replay } from "./replay.js";
export { addTotals, emptyTotals, type StageName, type StageTotals, type Totals } from "./totals.js";
