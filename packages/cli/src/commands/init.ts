import { realpathSync } from "node:fs";
import { homedir } from "node:os";
import {
  AGENT_NAMES,
  type Change,
  type Check,
  checkHooks,
  claudeLacksMods,
  findProgram,
  isAgentName,
  type Machine,
  type Option,
  type Plan,
  planSetup,
  type Request,
  surveyAgents,
} from "@pith/agents";
import { formatTable } from "@pith/store";
import type { Command } from "commander";
import { contextSize } from "../options.js";
import { print, printJson } from "../print.js";
import { openPith } from "../startup/open.js";

interface Flags {
  readonly project?: true;
  readonly remove?: true;
  readonly dryRun?: true;
  readonly json?: true;
  readonly mod: boolean;
  readonly shellPrefix?: true;
  readonly directTools?: true;
  readonly keepUnder?: number;
}

const CURSOR_ADVICE =
  "Cursor lets no hook replace output. Tell it to run commands as `pith CMD`, and add `pith mcp` as an MCP server.";

/** `off` is 0. */
function contextSizeOrOff(text: string): number {
  return text.toLowerCase() === "off" ? 0 : contextSize(text);
}

export function thisMachine(): Machine {
  const { env, store } = openPith();
  return {
    home: homedir(),
    project: store.project.root,
    env,
    launcher: [process.execPath, realpathSync(process.argv[1] ?? "")],
    isOnPath: findProgram("pith", env) !== undefined,
    isWindows: process.platform === "win32",
  };
}

export function checkAgents(): Check[] {
  return checkHooks(thisMachine());
}

function listAgents(machine: Machine, json: boolean): void {
  const agents = surveyAgents(machine);
  if (json) {
    printJson(agents);
    return;
  }
  const rows = agents.map(({ name, title, found, setUpFor }) => {
    if (setUpFor.length > 0) return [name, title, `set up for this ${setUpFor.join(" and this ")}`];
    return [name, title, found ? `found: run pith init ${name}` : "not found"];
  });
  print(`${formatTable(rows).join("\n")}\n\n${CURSOR_ADVICE}\n`);
}

function optionsOf(agent: string, flags: Flags, machine: Machine): Option[] {
  const options: Option[] = [];
  if (!flags.mod || (agent === "claude" && claudeLacksMods(machine))) options.push("no-mod");
  if (flags.shellPrefix) options.push("shell-prefix");
  if (flags.directTools) options.push("direct-tools");
  return options;
}

function verbFor({ before, after }: Change): string {
  if (before === undefined) return "create";
  return after === undefined ? "delete" : "change";
}

/** Only the lines that differ, with no context, since a settings file may hold secrets. */
async function differenceOf({ path, before = "", after = "" }: Change): Promise<string[]> {
  if (!/\.(json|toml)$/.test(path)) return [];
  const { structuredPatch } = await import("diff");
  const { hunks } = structuredPatch(path, path, before, after, "", "", { context: 0 });
  return hunks.flatMap(({ lines }) => lines.filter((line) => /^[+-]/.test(line)).map((line) => `  ${line}`));
}

function section(heading: string, items: readonly string[]): string[] {
  return items.length === 0 ? [] : ["", heading, ...items.map((item) => `  - ${item}`)];
}

async function report(
  plan: Plan,
  { action, scope }: Request,
  isDryRun: boolean,
  machine: Machine,
): Promise<string[]> {
  const lines: string[] = [];
  for (const change of plan.changes) {
    if (isDryRun) lines.push(`would ${verbFor(change)} ${change.path}`, ...(await differenceOf(change)));
    else lines.push(`${verbFor(change)}d ${change.path}`);
  }
  if (action === "remove") {
    if (lines.length === 0) return [`${plan.title} has nothing of pith's here.`];
    return [...lines, ...section("Next:", [`Restart ${plan.title}.`])];
  }

  const next = [...plan.next];
  if (scope === "project")
    next.push(`Trust this folder in ${plan.title}, if it asks. It skips a project's hooks until then.`);
  if (!machine.isOnPath) next.push("Put pith on your PATH, or the agent cannot run pith recall.");
  next.push(
    `Restart ${plan.title}. Your permission rules are as they were, so it may ask before pith recall.`,
  );
  return [
    ...(lines.length > 0 ? lines : [`${plan.title} is already set up.`]),
    ...section(`${plan.title} will get:`, plan.gets),
    ...section("It will not get:", plan.lacks),
    ...section("Next:", next),
  ];
}

async function init(typed: string | undefined, flags: Flags, command: Command): Promise<void> {
  const machine = thisMachine();
  const agent = typed?.toLowerCase();
  if (agent === undefined && !flags.remove) {
    listAgents(machine, flags.json === true);
    return;
  }
  if (agent === "cursor") command.error(`error: ${CURSOR_ADVICE}`);
  if (agent === undefined || !isAgentName(agent))
    command.error(`error: name one of ${AGENT_NAMES.join(", ")}`);
  if (flags.json) command.error("error: --json is for the list of agents: pith init --json");

  const request: Request = {
    agent,
    scope: flags.project ? "project" : "user",
    action: flags.remove ? "remove" : "install",
    options: flags.remove ? [] : optionsOf(agent, flags, machine),
    keepUnder: flags.keepUnder,
  };
  const plan = planSetup(request, machine);
  if (!flags.dryRun) plan.apply();
  print(`${(await report(plan, request, flags.dryRun === true, machine)).join("\n")}\n`);
}

export function define(command: Command): void {
  command
    .argument("[agent]", `${AGENT_NAMES.join(", ")}; without one, list the agents found`)
    .option("--project", "for this project, not for the user")
    .option("--remove", "take out what pith put in")
    .option("--dry-run", "show the changes, and make none")
    .option("--no-mod", "claude: use a settings hook, which sees only passing commands")
    .option("--shell-prefix", "claude: keep a copy of long failing output, which it would cut")
    .option("--direct-tools", "codex: take the shell out of code mode, where output cannot be replaced")
    .option(
      "--keep-under <tokens>",
      "claude, opencode, kilo, cline, pi: also shorten old results whenever the context reaches this size, such as 60k; or off",
      contextSizeOrOff,
    )
    .option("--json", "print the list of agents as JSON")
    .action(init);
}
