// Loaded once a run turns out to need reading: its output is large, or it failed.
export { decideReading } from "@pith/agents/hook";
export { loadRegistry, startEngine } from "@pith/runtime/internal";
