// Loaded only on Windows.
export { spawnOnWindows } from "@pith/runtime/internal";
export { makerOfPipe } from "../../windows-pipe.js";
