/** Where each agent keeps its settings, what pith puts there, and what the agent gets from it. */
import { join } from "node:path";
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import type { AgentName } from "../names.js";
import { directTools } from "./direct-tools.js";
import { valueAt } from "./json-text.js";
import {
  type HookCommand,
  hookWords,
  ownFile,
  type SetupPart,
  setting,
  settingsHook,
  type Words,
} from "./parts.js";
import { isSigned, pluginFile, SIGNATURE, shellPrefixFile } from "./plugin-files.js";

export type Option = "no-mod" | "shell-prefix" | "direct-tools";

/** Parts that are installed together: always, or only with or without an option. */
export interface Feature {
  readonly with?: Option;
  readonly without?: Option;
  readonly parts: readonly SetupPart[];
  readonly gets?: readonly string[];
  readonly lacks?: readonly string[];
  readonly next?: string;
}

export interface Agent {
  readonly title: string;
  /** The variable that moves the user's settings, and the folder's path below it and below the home. */
  readonly moved: { readonly by: string; readonly to: string };
  readonly userFolder: string;
  readonly projectFolder: string;
  /** What `pith doctor` cannot tell from running the hook. */
  readonly caveat?: string;
  features(folder: string, hook: HookCommand): readonly Feature[];
}

const TIMEOUT_SECONDS = HOST_TIMEOUT_MS / 1000;
const BOTH = "condensed output from passing and failing commands";
const TOOLS = "condensed results from MCP tools and searches";
const LEDGER = "a ledger after each compaction, with ids that recall the earlier runs and conversation";
const NO_LEDGER = "a ledger after a compaction: it has no hook for that";
const NO_BACKGROUND = "condensed output from commands that run in the background";

const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

function ledgerHook(path: string, hook: HookCommand): SetupPart {
  const part = settingsHook(path, {
    event: "SessionStart",
    matcher: "compact",
    hook,
    timeout: TIMEOUT_SECONDS,
  });
  return { ...part, hookIn: undefined };
}

function resultHook(path: string, matcher: string, hook: HookCommand): SetupPart {
  return settingsHook(path, { event: "PostToolUse", matcher, hook, timeout: TIMEOUT_SECONDS });
}

function claudeFeatures(folder: string, hook: HookCommand): Feature[] {
  const settings = join(folder, "settings.json");
  const mod = join(folder, "skills", "pith");
  const prefix = join(mod, "shell-prefix.sh");
  const description = `Condenses the output of commands and tools. ${SIGNATURE} claude\`.`;
  const manifest = json({ name: "pith", version: "1.0.0", description });
  return [
    {
      without: "no-mod",
      parts: [
        pluginFile(join(mod, "hooks", "register.js"), "claude", hook.words),
        ownFile(
          join(mod, "hooks", "hooks.json"),
          json({ description, modules: ["./register.js"] }),
          isSigned,
        ),
        ownFile(join(mod, ".claude-plugin", "plugin.json"), manifest, isSigned),
      ],
      gets: [`${BOTH}, also in the background`, TOOLS],
    },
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

function codexFeatures(folder: string, hook: HookCommand): Feature[] {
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

function geminiFeatures(folder: string, hook: HookCommand): Feature[] {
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

function copilotFeatures(folder: string, hook: HookCommand): Feature[] {
  const handler = {
    type: "command",
    // An MCP tool is named SERVER-TOOL.
    matcher: "bash|read_bash|powershell|read_powershell|grep|rg|glob|web_fetch|.+-.+",
    bash: hook.line,
    powershell: hook.powerShellLine,
    timeoutSec: TIMEOUT_SECONDS,
  };
  const content = json({ version: 1, hooks: { postToolUse: [handler] } });
  const hookIn = (text: string): Words | undefined =>
    hookWords(valueAt(text, ["hooks", "postToolUse", 0, "bash"]));
  const file = ownFile(join(folder, "hooks", "pith.json"), content, (text) => hookIn(text) !== undefined);
  const next =
    "If you use Copilot's sandbox, add the folders that Node and pith are installed in to its readonlyPaths.";
  return [{ parts: [{ ...file, hookIn }], gets: [BOTH, TOOLS], lacks: [NO_LEDGER], next }];
}

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    title: "Claude Code",
    moved: { by: "CLAUDE_CONFIG_DIR", to: "." },
    userFolder: ".claude",
    projectFolder: ".claude",
    features: claudeFeatures,
  },
  codex: {
    title: "Codex",
    moved: { by: "CODEX_HOME", to: "." },
    userFolder: ".codex",
    projectFolder: ".codex",
    caveat: "Codex uses it only once approved in /hooks, and not in code mode",
    features: codexFeatures,
  },
  gemini: {
    title: "Gemini CLI",
    moved: { by: "GEMINI_CLI_HOME", to: ".gemini" },
    userFolder: ".gemini",
    projectFolder: ".gemini",
    features: geminiFeatures,
  },
  copilot: {
    title: "Copilot CLI",
    moved: { by: "COPILOT_HOME", to: "." },
    userFolder: ".copilot",
    projectFolder: ".github",
    features: copilotFeatures,
  },
  opencode: {
    title: "OpenCode",
    moved: { by: "XDG_CONFIG_HOME", to: "opencode" },
    userFolder: ".config/opencode",
    projectFolder: ".opencode",
    features: (folder, hook) => [
      {
        parts: [pluginFile(join(folder, "plugins", "pith.js"), "opencode", hook.words)],
        gets: [BOTH, TOOLS, LEDGER],
        lacks: [NO_BACKGROUND],
      },
    ],
  },
  pi: {
    title: "pi",
    moved: { by: "PI_CODING_AGENT_DIR", to: "." },
    userFolder: ".pi/agent",
    projectFolder: ".pi",
    features: (folder, hook) => [
      {
        parts: [pluginFile(join(folder, "extensions", "pith.js"), "pi", hook.words)],
        gets: [BOTH, TOOLS, LEDGER],
      },
    ],
  },
};
