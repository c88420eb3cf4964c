export type * from "./classification.js";
export * from "./limits.js";
export * from "./pack.js";
export * from "./registry.js";
