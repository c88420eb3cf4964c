export { compilePack, type Diagnostic, PatError, type Source } from "@pith/compiler";
export { buildPack, readSources } from "./pack-folder.js";
