export { type Completions, completionsAt, type Term, termAt } from "./assist/terms.js";
export { compileBuiltIn, compilePack } from "./compile/pack.js";
export { type Diagnostic, type Fix, formatDiagnostic, PatError, type Point } from "./diagnostic.js";
export { format } from "./format.js";
export { library as LIBRARY } from "./generated/library.js";
export { KEYWORDS } from "./keywords.js";
export { normalise } from "./parse.js";
export { patternNames, standalone } from "./standalone.js";
export type { Source } from "./syntax.js";
