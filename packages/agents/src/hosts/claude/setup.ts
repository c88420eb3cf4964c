import { join } from "node:path";
import {
  type Agent,
  BOTH,
  earlyThinning,
  type Feature,
  JSON_LINES,
  json,
  LEDGER,
  ledgerHook,
  NO_BACKGROUND,
  resultHook,
  THINNING,
  TOOLS,
} from "../../install/agent.js";
import { type HookCommand, ownFile, setting } from "../../install/parts.js";
import { isSigned, pluginFile, SIGNATURE, shellPrefixFile } from "../../install/plugin-files.js";
import { SAMPLE, settingsPayload } from "../../install/sample.js";

function features(folder: string, hook: HookCommand): Feature[] {
  const settings = join(folder, "settings.json");
  const mod = join(folder, "skills", "pith");
  const prefix = join(mod, "shell-prefix.sh");
  const description = `Condenses the output of commands and tools. ${SIGNATURE} claude\`.`;
  const manifest = json({ name: "pith", version: "1.0.0", description });
  return [
    {
      without: "no-mod",
      parts: [
        pluginFile(join(mod, "hooks", "register.js"), "claude", hook),
        ownFile(
          join(mod, "hooks", "hooks.json"),
          json({ description, modules: ["./register.js"] }),
          isSigned,
        ),
        ownFile(join(mod, ".claude-plugin", "plugin.json"), manifest, isSigned),
      ],
      gets: [`${BOTH}, also in the background`, TOOLS, THINNING],
    },
    earlyThinning(hook, ", between the turns of an interactive session"),
    {
      with: "no-mod",
      parts: [resultHook(settings, "^(Bash|PowerShell|Grep|mcp__.*)$", hook)],
      gets: ["condensed output from passing commands", TOOLS],
      lacks: [
        "condensed output from failing commands: that takes the mod, and Claude Code 2.1.358 or later",
        NO_BACKGROUND,
      ],
    },
    { parts: [ledgerHook(settings, hook)], gets: [LEDGER] },
    {
      with: "shell-prefix",
      parts: [shellPrefixFile(prefix), setting(settings, ["env", "CLAUDE_CODE_SHELL_PREFIX"], prefix)],
      gets: ["every failure of a long failing run, on Linux"],
    },
    {
      without: "shell-prefix",
      parts: [],
      lacks: [
        "the middle or end of a failing run past 10,000 characters, which it cuts first (see --shell-prefix)",
      ],
    },
  ];
}

function sample(cwd: string, isPlugin: boolean): object {
  const { session, input, output } = SAMPLE;
  if (!isPlugin) {
    return {
      ...settingsPayload(cwd, "PostToolUse", "Bash"),
      tool_response: { stdout: output, interrupted: false },
    };
  }
  const outcome = { isError: true, text: `Exit code 1\n${output}` };
  return { name: "tool.call", session, cwd, event: { call: { tool: "Bash", ...input }, outcome } };
}

export const claude: Agent = {
  title: "Claude Code",
  moved: { by: "CLAUDE_CONFIG_DIR", to: "." },
  userFolder: ".claude",
  projectFolder: ".claude",
  logs: { projects: JSON_LINES },
  features,
  sample,
};
