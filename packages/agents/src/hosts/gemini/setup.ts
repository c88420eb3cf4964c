import { join } from "node:path";
import { HOST_TIMEOUT_MS } from "../../deadlines.js";
import { type Agent, BOTH, type Feature, NO_BACKGROUND, NO_LEDGER, TOOLS } from "../../install/agent.js";
import { type HookCommand, settingsHook } from "../../install/parts.js";
import { SAMPLE, settingsPayload } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const matcher = "^(run_shell_command|grep_search|glob|list_directory|web_fetch|mcp_.*)$";
  const entry = { event: "AfterTool", matcher, hook, timeout: HOST_TIMEOUT_MS };
  return [
    {
      parts: [settingsHook(join(folder, "settings.json"), entry)],
      gets: [BOTH, TOOLS],
      lacks: [
        "condensed output where a setting, policy, hook or sub-agent of yours could refuse read_file",
        NO_BACKGROUND,
        NO_LEDGER,
      ],
    },
  ];
}

function sample(cwd: string): object {
  return {
    // Gemini's temporary folder lies outside its workspace.
    ...settingsPayload(join(cwd, "workspace"), "AfterTool", "run_shell_command"),
    transcript_path: join(cwd, "chats", "session.jsonl"),
    tool_response: {
      llmContent: `<untrusted_context>\nOutput: ${SAMPLE.output}\nExit Code: 1\n</untrusted_context>`,
    },
  };
}

export const gemini: Agent = {
  title: "Gemini CLI",
  moved: { by: "GEMINI_CLI_HOME", to: ".gemini" },
  userFolder: ".gemini",
  projectFolder: ".gemini",
  logs: { tmp: /[\\/]chats[\\/].*\.jsonl?$/ },
  shells: { posix: ["bash"], windows: ["powershell"] },
  features,
  sample,
};
