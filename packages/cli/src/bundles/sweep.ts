// Runs as a process of its own, so that no command waits for retention.
import { sweep } from "@pith/store";
import { loadContext } from "../context.js";

const { store, notices } = loadContext();
// With a broken configuration, the defaults could delete runs that the user meant to keep.
if (notices.length === 0) sweep(store);
