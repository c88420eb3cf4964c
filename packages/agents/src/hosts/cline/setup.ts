import { join } from "node:path";
import { type Agent, BOTH, type Feature, keepingUnder, NO_LEDGER } from "../../install/agent.js";
import type { HookCommand } from "../../install/parts.js";
import { pluginFile } from "../../install/plugin-files.js";
import { SAMPLE } from "../../install/sample.js";

/** Cline gives up on a plugin's hook after three seconds. */
const TIMEOUT_MS = 2500;

function features(folder: string, hook: HookCommand): Feature[] {
  const parts = [pluginFile(join(folder, "plugins", "pith.js"), "cline", hook, TIMEOUT_MS)];
  const gets = [BOTH, "condensed results from MCP tools", "old results shortened as the conversation grows"];
  return [{ parts, gets, lacks: [NO_LEDGER] }, keepingUnder(hook)];
}

function sample(cwd: string): object {
  const { session, input, output } = SAMPLE;
  return {
    name: "command",
    session,
    cwd,
    event: { ...input, result: `[Command exited with code 1]\n${output}`, success: false },
  };
}

export const cline: Agent = {
  title: "Cline",
  moved: { by: "CLINE_DIR", to: "." },
  userFolder: ".cline",
  projectFolder: ".cline",
  logs: {},
  features,
  sample,
};
