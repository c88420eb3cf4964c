export { commandWords } from "./command-words.js";
export { draftPattern, isPatternName } from "./draft.js";
export { suggestFacts } from "./facts.js";
export { type Ask, type LearnOptions, learnPattern, type Turn } from "./learn.js";
export { convertOoPattern, type OoConversion } from "./oo/convert.js";
export { maskRecording, type PrivateContext, type Recording } from "./recording.js";
export type { Example } from "./review.js";
