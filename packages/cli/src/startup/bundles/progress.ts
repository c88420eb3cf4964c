// Loaded once a command has run for a moment, or has a display for a terminal.
export { paintDisplay } from "../../paint-display.js";
export { ProgressReporter } from "../../progress.js";
