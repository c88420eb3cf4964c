// Runs as a process of its own, so that no command waits for retention.
import { sweepHandovers } from "@pith/agents/hook";
import { sweep } from "@pith/store";
import { loadContext } from "../context.js";

sweep(loadContext().store);
sweepHandovers();
