// Loaded only when a configuration file exists.
export { parseSettings } from "@pith/runtime/internal";
