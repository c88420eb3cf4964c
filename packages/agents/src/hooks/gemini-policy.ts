import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml } from "smol-toml";
import * as v from "valibot";

const READ_TOOL = /^(\*|read_file|ReadFileTool|ReadFile)(\(|$)/;
const SYSTEM_FOLDER =
  process.platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";

const Names = v.optional(v.array(v.string()));
const Settings = v.object({
  tools: v.optional(v.object({ core: Names, exclude: Names, confirmationRequired: Names })),
  policyPaths: Names,
  adminPolicyPaths: Names,
});
type Settings = v.InferOutput<typeof Settings>;

const Rule = v.object({
  toolName: v.optional(v.union([v.string(), v.array(v.string())]), "*"),
  mcpName: v.optional(v.string()),
  argsPattern: v.optional(v.string()),
  decision: v.string(),
});
const Policy = v.object({ rule: v.optional(v.array(Rule), []) });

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

function namesReadTool(names: readonly string[] = []): boolean {
  return names.some((name) => READ_TOOL.test(name));
}

function withholdsReadTool({ tools = {} }: Settings): boolean {
  const isLeftOut = tools.core !== undefined && !namesReadTool(tools.core);
  return isLeftOut || namesReadTool(tools.exclude) || namesReadTool(tools.confirmationRequired);
}

function restrictsReading(rule: v.InferOutput<typeof Rule>, args: string): boolean {
  if (rule.decision === "allow" || rule.mcpName !== undefined) return false;
  if (!namesReadTool([rule.toolName].flat())) return false;
  return rule.argsPattern === undefined || new RegExp(rule.argsPattern).test(args);
}

/**
 * If Gemini refuses the `read_file` that carries a display, the model gets the refusal and no output.
 * So any setting or rule that could refuse it counts, whatever its priority.
 */
export function mayReadFiles(cwd: string, folder: string): boolean {
  const home = process.env.GEMINI_CLI_HOME || homedir();
  const system = process.env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || join(SYSTEM_FOLDER, "settings.json");
  const folders = [join(home, ".gemini"), join(cwd, ".gemini")];

  const settings = [...folders.map((each) => join(each, "settings.json")), system]
    .concat(join(dirname(system), "system-defaults.json"))
    .flatMap((path) => filesAt(path, ".json"))
    .map((path) => v.parse(Settings, parseJsonc(readText(path)) ?? {}));
  if (settings.some(withholdsReadTool)) return false;

  const named = settings
    .flatMap(({ policyPaths = [], adminPolicyPaths = [] }) => [...policyPaths, ...adminPolicyPaths])
    .map((path) =>
      resolve(
        cwd,
        path.replace(/^~(?=\/)/, () => home),
      ),
    );
  const extensions = filesAt(join(home, ".gemini", "extensions"), "").filter((path) =>
    statSync(path).isDirectory(),
  );
  const standard = [...folders, SYSTEM_FOLDER, ...extensions].map((each) => join(each, "policies"));
  const args = JSON.stringify({ file_path: join(folder, "display.txt") });
  return ![...standard, ...named]
    .flatMap((path) => filesAt(path, ".toml"))
    .flatMap((path) => v.parse(Policy, parseToml(readText(path))).rule)
    .some((rule) => restrictsReading(rule, args));
}
