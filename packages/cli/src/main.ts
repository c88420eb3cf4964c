// The entry point. It only picks a bundle to load, so that running a command does not load the subcommand parser.

import type * as Dispatch from "./dispatch.js";
import { parseRunArguments } from "./run-arguments.js";
import type * as Ci from "./startup/bundles/ci.js";
import type * as Hook from "./startup/bundles/hook.js";
import type * as Recall from "./startup/bundles/recall.js";
import type * as Run from "./startup/bundles/run.js";
import { loadBundle } from "./startup/load.js";

const args = process.argv.slice(2);
const [name, agent = "-", ...options] = args;
/** Matches the hook command as `pith init` writes it. Any other form goes to the full parser. */
const isHook = name === "hook" && !agent.startsWith("-") && options.every((option) => option === "--project");
const request = parseRunArguments(args);
if (request?.form === "--ci") void loadBundle<typeof Ci>("ci").runAndExit(request);
else if (request) void loadBundle<typeof Run>("run").runAndExit(request);
else if (isHook) void loadBundle<typeof Hook>("hook").hookAndExit(agent, { project: options.length > 0 });
else if (name === "recall") void loadBundle<typeof Recall>("recall").dispatchRecall(args);
else void loadBundle<typeof Dispatch>("dispatch").dispatch(args);
