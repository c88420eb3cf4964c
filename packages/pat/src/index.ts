export { compilePack, type Diagnostic, format, PatError, type Source } from "@pith/compiler";
export { buildPack, readSources } from "./pack-folder.js";
