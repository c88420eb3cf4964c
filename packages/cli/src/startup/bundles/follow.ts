// Runs as a process of its own, for as long as a command's background processes hold its output.
import { follow, loadSetup } from "@pith/runtime/internal";
import { INSTALLATION } from "../installation.js";

void follow((options) => loadSetup(INSTALLATION, options));
