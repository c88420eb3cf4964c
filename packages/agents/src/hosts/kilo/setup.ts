// Kilo is built on OpenCode 1, and loads the same kind of plugin.
import { join } from "node:path";
import {
  type Agent,
  BOTH,
  type Feature,
  keepingUnder,
  LEDGER,
  REFERENCES,
  THINNING,
  TOOLS,
} from "../../install/agent.js";
import type { HookCommand } from "../../install/parts.js";
import { pluginFile } from "../../install/plugin-files.js";
import { SAMPLE } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const parts = [pluginFile(join(folder, "plugins", "pith.js"), "kilo", hook)];
  return [{ parts, gets: [BOTH, TOOLS, REFERENCES, THINNING, LEDGER] }, keepingUnder(hook)];
}

function sample(cwd: string): object {
  const { session, input, output } = SAMPLE;
  const event = {
    call: { tool: "bash", args: input },
    result: { output, metadata: { exit: 1, truncated: false } },
  };
  return { name: "tool.execute.after", session, cwd, event };
}

export const kilo: Agent = {
  title: "Kilo",
  moved: { by: "XDG_CONFIG_HOME", to: "kilo" },
  userFolder: ".config/kilo",
  projectFolder: ".kilo",
  logs: {},
  features,
  sample,
};
