// If Gemini refuses the `read_file` that carries a display, the model gets only the refusal. A hook is not
// told which agent or rules apply. So if anything could refuse the read, pith leaves the output alone.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import * as z from "zod/mini";
import { geminiHome } from "../../hooks/handovers.js";
import { isInside } from "../../hooks/spill.js";

const READ_TOOL = /^(\*|read_file|ReadFileTool|ReadFile)(\(|$)/;
const FRONT_MATTER = /^---[ \t]*\r?\n([\s\S]*?)\r?\n---/;
const POLICY_OPTION = /\0--(?:admin-?)?policy[=\0]/i;
/**
 * How many parent processes to look through for Gemini. A shell, and perhaps a launcher, stand between it and the hook.
 */
const MOST_CALLERS = 4;
const SYSTEM_FOLDER =
  process.platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";

const Names = z.optional(z.array(z.string()));
const SubAgent = z.object({ tools: Names });
type SubAgent = z.output<typeof SubAgent>;

const Settings = z.object({
  tools: z.optional(z.object({ core: Names, exclude: Names, confirmationRequired: Names })),
  /** `excludeTools` is the name in an extension's manifest. */
  excludeTools: Names,
  agents: z.optional(z.object({ overrides: z.optional(z.record(z.string(), SubAgent)) })),
  hooks: z.optional(
    z.object({ BeforeTool: z.optional(z.array(z.object({ matcher: z.optional(z.string()) }))) }),
  ),
  policyPaths: Names,
  adminPolicyPaths: Names,
});
type Settings = z.output<typeof Settings>;

const Rule = z.object({
  toolName: z._default(z.union([z.string(), z.array(z.string())]), "*"),
  mcpName: z.optional(z.string()),
  argsPattern: z.optional(z.string()),
  decision: z.string(),
});
const Policy = z.object({ rule: z._default(z.array(Rule), []) });

function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** The file itself, or the files of that kind in the folder. */
function filesAt(path: string, extension: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(path)
    .filter((name) => name.endsWith(extension))
    .map((name) => join(path, name));
}

/** The user's, the project's, and each extension's. */
function configurationFolders(cwd: string): string[] {
  const user = join(geminiHome(), ".gemini");
  const extensions = filesAt(join(user, "extensions"), "").filter((path) => statSync(path).isDirectory());
  return [user, join(cwd, ".gemini"), ...extensions];
}

function readSettings(folders: readonly string[]): Settings[] {
  const system = process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(SYSTEM_FOLDER, "settings.json");
  const names = ["settings.json", "gemini-extension.json", "hooks/hooks.json"];
  return folders
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .concat(system, join(dirname(system), "system-defaults.json"))
    .filter((path) => existsSync(path))
    .map((path) => z.parse(Settings, parseJsonc(readText(path)) ?? {}));
}

function namesReadTool(names: readonly string[] = []): boolean {
  return names.some((name) => READ_TOOL.test(name));
}

function hasShellOnly({ tools = [] }: SubAgent): boolean {
  return tools.includes("run_shell_command") && !namesReadTool(tools);
}

function matchesReadTool({ matcher = "" }: { matcher?: string | undefined }): boolean {
  return matcher === "*" || new RegExp(matcher).test("read_file");
}

function withholdsReadTool({ tools = {}, excludeTools, agents, hooks }: Settings): boolean {
  return (
    (tools.core !== undefined && !namesReadTool(tools.core)) ||
    [tools.exclude, tools.confirmationRequired, excludeTools].some((names) => namesReadTool(names)) ||
    Object.values(agents?.overrides ?? {}).some(hasShellOnly) ||
    (hooks?.BeforeTool ?? []).some(matchesReadTool)
  );
}

function restrictsReading(rule: z.output<typeof Rule>, args: string): boolean {
  if (rule.decision === "allow" || rule.mcpName !== undefined) return false;
  if (!namesReadTool([rule.toolName].flat())) return false;
  return rule.argsPattern === undefined || new RegExp(rule.argsPattern).test(args);
}

function policiesRestrict(paths: readonly string[], handover: string): boolean {
  const args = JSON.stringify({ file_path: join(handover, "display.txt") });
  return paths
    .flatMap((path) => filesAt(path, ".toml"))
    .flatMap((path) => z.parse(Policy, parseToml(readText(path))).rule)
    .some((rule) => restrictsReading(rule, args));
}

async function readSubAgents(folders: readonly string[]): Promise<SubAgent[]> {
  const files = folders.flatMap((folder) => filesAt(join(folder, "agents"), ".md"));
  if (files.length === 0) return [];
  const { parse: parseYaml } = await import("yaml");
  const definitions = files.flatMap((path) => parseYaml(FRONT_MATTER.exec(readText(path))?.[1] ?? "") ?? []);
  return z.parse(z.array(SubAgent), definitions);
}

/** Linux only. */
function wasStartedWithPolicy(): boolean {
  let pid: number | "self" = "self";
  for (let depth = 0; depth <= MOST_CALLERS && existsSync(`/proc/${pid}/status`); depth++) {
    if (POLICY_OPTION.test(readText(`/proc/${pid}/cmdline`))) return true;
    pid = Number(/^PPid:\s*(\d+)/m.exec(readText(`/proc/${pid}/status`))?.[1]);
  }
  return false;
}

/** Whether Gemini, working in `cwd`, could refuse to read a file in the `handover` folder. */
export async function couldRefuseToRead(cwd: string, handover: string): Promise<boolean> {
  // Inside the workspace, any of its ignore files may cover the folder.
  if (isInside(cwd, dirname(handover)) || wasStartedWithPolicy()) return true;
  const folders = configurationFolders(cwd);
  const settings = readSettings(folders);
  const namedPolicies = settings
    .flatMap(({ policyPaths = [], adminPolicyPaths = [] }) => [...policyPaths, ...adminPolicyPaths])
    .map((path) => resolve(cwd, path.replace(/^~(?=\/)/, geminiHome)));
  const standardPolicies = [...folders, SYSTEM_FOLDER].map((folder) => join(folder, "policies"));
  if (settings.some(withholdsReadTool)) return true;
  if (policiesRestrict([...standardPolicies, ...namedPolicies], handover)) return true;
  return (await readSubAgents(folders)).some(hasShellOnly);
}
