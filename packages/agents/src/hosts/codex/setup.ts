import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Agent,
  BOTH,
  type Feature,
  JSON_LINES,
  LEDGER,
  ledgerHook,
  resultHook,
} from "../../install/agent.js";
import type { HookCommand } from "../../install/parts.js";
import { SAMPLE, settingsPayload } from "../../install/sample.js";
import { directTools } from "./direct-tools.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const hooks = join(folder, "hooks.json");
  return [
    {
      parts: [resultHook(hooks, "^(Bash|mcp__.*)$", hook), ledgerHook(hooks, hook)],
      gets: ["large output stored for pith recall", LEDGER],
      lacks: ["the middle of output past 64 KiB, which it cuts first"],
      next: "Open /hooks in Codex and approve pith's two hooks. Until then Codex skips them without a word.",
    },
    { with: "direct-tools", parts: [directTools(join(folder, "config.toml"))], gets: [BOTH] },
    {
      without: "direct-tools",
      parts: [],
      lacks: ["any condensed output in code mode, the default for nearly every model (see --direct-tools)"],
    },
  ];
}

function sample(cwd: string): object {
  const { output } = SAMPLE;
  const transcript = join(cwd, "transcript.jsonl");
  const item = { id: "call", cwd: pathToFileURL(cwd), exit_code: 1, aggregated_output: output };
  writeFileSync(transcript, JSON.stringify({ payload: { type: "item_completed", item } }));
  const call = { tool_use_id: "call", tool_response: output, transcript_path: transcript };
  return { ...settingsPayload(cwd, "PostToolUse", "Bash"), ...call };
}

export const codex: Agent = {
  title: "Codex",
  moved: { by: "CODEX_HOME", to: "." },
  userFolder: ".codex",
  projectFolder: ".codex",
  caveat: "Codex uses it only once approved in /hooks, and not in code mode",
  logs: { sessions: JSON_LINES, archived_sessions: JSON_LINES },
  // The shell of the session, which on Windows is PowerShell wherever there is one.
  shells: { posix: ["sh"], windows: ["powershell", "cmd"] },
  features,
  sample,
};
