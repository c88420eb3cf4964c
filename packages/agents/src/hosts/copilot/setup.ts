import { join } from "node:path";
import {
  type Agent,
  BOTH,
  type Feature,
  JSON_LINES,
  json,
  NO_LEDGER,
  TIMEOUT_SECONDS,
  TOOLS,
} from "../../install/agent.js";
import { valueAt } from "../../install/json-text.js";
import { type HookCommand, hookWords, ownFile, type Words } from "../../install/parts.js";
import { SAMPLE } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const handler = {
    type: "command",
    // An MCP tool is named SERVER-TOOL.
    matcher: "bash|read_bash|powershell|read_powershell|grep|rg|glob|web_fetch|.+-.+",
    bash: hook.posixLine,
    powershell: hook.powerShellLine,
    timeoutSec: TIMEOUT_SECONDS,
  };
  const content = json({ version: 1, hooks: { postToolUse: [handler] } });
  const lineIn = (text: string, isWindows: boolean): unknown =>
    valueAt(text, ["hooks", "postToolUse", 0, isWindows ? "powershell" : "bash"]);
  const hookIn = (text: string): Words | undefined => hookWords(lineIn(text, false));
  const file = ownFile(join(folder, "hooks", "pith.json"), content, (text) => hookIn(text) !== undefined);
  const next =
    "If you use Copilot's sandbox, add the folders that Node and pith are installed in to its readonlyPaths.";
  return [{ parts: [{ ...file, hookIn, lineIn }], gets: [BOTH, TOOLS], lacks: [NO_LEDGER], next }];
}

function sample(cwd: string): object {
  const textResultForLlm = `${SAMPLE.output}<shellId: 0 completed with exit code 1>`;
  const toolResult = { resultType: "success", textResultForLlm };
  return { sessionId: SAMPLE.session, cwd, toolName: "bash", toolArgs: SAMPLE.input, toolResult };
}

export const copilot: Agent = {
  title: "Copilot CLI",
  moved: { by: "COPILOT_HOME", to: "." },
  userFolder: ".copilot",
  projectFolder: ".github",
  logs: { "session-state": JSON_LINES },
  shells: { posix: ["bash"], windows: ["powershell"] },
  features,
  sample,
};
