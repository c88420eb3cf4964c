// Loaded once a command has run for a moment.
export { ProgressReporter } from "../../progress.js";
