import { join } from "node:path";
import {
  type Agent,
  BOTH,
  earlyThinning,
  type Feature,
  JSON_LINES,
  LEDGER,
  REFERENCES,
  THINNING,
  TOOLS,
} from "../../install/agent.js";
import type { HookCommand } from "../../install/parts.js";
import { pluginFile } from "../../install/plugin-files.js";
import { SAMPLE } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const parts = [pluginFile(join(folder, "extensions", "pith.js"), "pi", hook)];
  return [{ parts, gets: [BOTH, TOOLS, REFERENCES, THINNING, LEDGER] }, earlyThinning(hook)];
}

function sample(cwd: string): object {
  const { session, input, output } = SAMPLE;
  const content = [{ type: "text", text: output }];
  const event = { toolName: "bash", input, content, structuredContent: { exit_code: 1 } };
  return { name: "tool_result", session, cwd, event };
}

export const pi: Agent = {
  title: "pi",
  moved: { by: "PI_CODING_AGENT_DIR", to: "." },
  userFolder: ".pi/agent",
  projectFolder: ".pi",
  logs: { sessions: JSON_LINES },
  features,
  sample,
};
