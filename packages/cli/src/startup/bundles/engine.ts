// Loaded once a run turns out to need reading: its output is large, or it failed.
export { startEngine } from "@pith/runtime/internal";
