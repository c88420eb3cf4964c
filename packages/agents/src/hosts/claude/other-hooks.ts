// Finds other hooks that the user runs on a tool's result. One of them may redact it, and pith must not undo that.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import * as z from "zod/mini";
import { parseJsonAs } from "../../schema.js";

const MANAGED_FOLDERS = [
  "/etc/claude-code",
  "/Library/Application Support/ClaudeCode",
  "C:\\Program Files\\ClaudeCode",
];
const OWN_HOOK = /\bpith\b.* hook claude\b/;

const Group = z.object({
  matcher: z.optional(z.string()),
  hooks: z.array(z.object({ command: z.optional(z.string()) })),
});
const Settings = z.object({ hooks: z.optional(z.object({ PostToolUse: z.optional(z.array(Group)) })) });
const Plugins = z.object({ plugins: z.record(z.string(), z.array(z.object({ installPath: z.string() }))) });

export function claudeFolder(): string {
  return process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude");
}

function textAt(path: string): string {
  return (existsSync(path) && new TextDecoder().decode(readFileSync(path)).trim()) || "{}";
}

function filesWithHooks(cwd: string): string[] {
  const project = join(process.env.CLAUDE_PROJECT_DIR || cwd, ".claude");
  const installed = parseJsonAs(Plugins, textAt(join(claudeFolder(), "plugins", "installed_plugins.json")));
  const plugins = Object.values(installed?.plugins ?? {}).flat();
  return [
    join(claudeFolder(), "settings.json"),
    join(project, "settings.json"),
    join(project, "settings.local.json"),
    ...MANAGED_FOLDERS.map((folder) => join(folder, "managed-settings.json")),
    ...plugins.map(({ installPath }) => join(installPath, "hooks", "hooks.json")),
  ];
}

/** A settings file that cannot be parsed counts as having such a hook. */
export function hasOtherHook(tool: string, cwd: string): boolean {
  const isOther = ({ matcher = "", hooks }: z.output<typeof Group>): boolean =>
    (matcher === "*" || new RegExp(matcher).test(tool)) &&
    hooks.some(({ command = "" }) => !OWN_HOOK.test(command));
  return filesWithHooks(cwd).some((path) => {
    const settings = parseJsonAs(Settings, textAt(path));
    return !settings || settings.hooks?.PostToolUse?.some(isOther);
  });
}
