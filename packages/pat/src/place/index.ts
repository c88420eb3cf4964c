export { type Place, patternPath, shownPath, writeInto } from "./files.js";
export { compileFolder, samplesOf, saveSample, updateDisplays } from "./samples.js";
export { createPack } from "./scaffold.js";
