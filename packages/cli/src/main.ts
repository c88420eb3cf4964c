// The entry. It only chooses what to load, so that running a command never parses a subcommand.

import type * as Dispatch from "./dispatch.js";
import { parseRunArguments } from "./run-arguments.js";
import type * as Ci from "./startup/bundles/ci.js";
import type * as Run from "./startup/bundles/run.js";
import { loadBundle } from "./startup/load.js";

const args = process.argv.slice(2);
const request = parseRunArguments(args);
if (request?.form === "--ci") void loadBundle<typeof Ci>("ci").runAndExit(request);
else if (request) void loadBundle<typeof Run>("run").runAndExit(request);
else void loadBundle<typeof Dispatch>("dispatch").dispatch(args);
