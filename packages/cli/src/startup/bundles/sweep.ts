// Runs as a process of its own, so that no command waits for retention.
import { sweepHandovers } from "@pith/agents/hook";
import { loadSetup } from "@pith/runtime/internal";
import { sweep } from "@pith/store";
import { INSTALLATION } from "../installation.js";

sweep(loadSetup(INSTALLATION).store);
sweepHandovers();
