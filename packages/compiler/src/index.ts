export { compileBuiltIn, compilePack } from "./compile/pack.js";
export { type Diagnostic, formatDiagnostic, PatError } from "./diagnostic.js";
export { format } from "./format.js";
export { KEYWORDS } from "./keywords.js";
export type { Source } from "./syntax.js";
