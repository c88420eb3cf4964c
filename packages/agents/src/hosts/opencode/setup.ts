import { join } from "node:path";
import {
  type Agent,
  BOTH,
  earlyThinning,
  type Feature,
  LEDGER,
  NO_BACKGROUND,
  REFERENCES,
  THINNING,
  TOOLS,
} from "../../install/agent.js";
import type { HookCommand } from "../../install/parts.js";
import { pluginFile } from "../../install/plugin-files.js";
import { SAMPLE } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const parts = [pluginFile(join(folder, "plugins", "pith.js"), "opencode", hook)];
  return [
    { parts, gets: [BOTH, TOOLS, REFERENCES, THINNING, LEDGER], lacks: [NO_BACKGROUND] },
    earlyThinning(hook),
  ];
}

function sample(cwd: string): object {
  const { session, input, output } = SAMPLE;
  const metadata = { status: "completed", exit: 1, truncated: false };
  const result = { content: [{ type: "text", text: output }], metadata };
  return { name: "execute.after", session, cwd, event: { tool: "shell", input, result } };
}

export const opencode: Agent = {
  title: "OpenCode",
  moved: { by: "XDG_CONFIG_HOME", to: "opencode" },
  userFolder: ".config/opencode",
  projectFolder: ".opencode",
  logs: {},
  features,
  sample,
};
