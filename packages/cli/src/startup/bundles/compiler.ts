// Loaded only when a user's or a project's `.pat` files have changed.
export { compileWhatWorks } from "@pith/runtime/internal";
