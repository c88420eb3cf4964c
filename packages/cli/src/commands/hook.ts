import { json } from "node:stream/consumers";
import {
  AGENT_NAMES,
  type AgentName,
  answerHook,
  HOOK_DEADLINE_MS,
  type HookServices,
  isAgentName,
} from "@pith/agents/hook";
import { messageOf, switchOf } from "@pith/runtime/internal";
import type { Command } from "commander";
import { notice, print } from "../print.js";

/** Some agents read a hook's stderr as its reply, so it is silent unless asked. */
function debug(message: string): void {
  if (process.env.PITH_DEBUG) notice(message);
}

async function loadServices(): Promise<HookServices> {
  const { createHookServices } = await import("@pith/agents/hook-services");
  const { openPith } = await import("../startup/open.js");
  return createHookServices(openPith, debug);
}

async function hasUserHook(agent: AgentName): Promise<boolean> {
  const { isSetUp } = await import("@pith/agents");
  const { thisMachine } = await import("./init.js");
  return isSetUp(agent, "user", thisMachine());
}

/** Whatever goes wrong, it prints nothing and exits with 0: other statuses mean "block" to some agents. */
async function hook(agent: string | undefined, { project }: { readonly project?: true }): Promise<void> {
  const deadline = setTimeout(() => process.exit(0), HOOK_DEADLINE_MS);
  try {
    if (!agent || !isAgentName(agent) || process.stdin.isTTY) {
      notice(`hook reads a payload on stdin, from one of: ${AGENT_NAMES.join(", ")}`);
      return;
    }
    const payload = await json(process.stdin);
    if (switchOf(process.env) === "off") {
      debug("PITH=off is set");
      return;
    }
    if (project && (await hasUserHook(agent))) return;
    const reply = await answerHook(agent, payload, loadServices);
    if (reply) print(JSON.stringify(reply));
  } catch (error) {
    debug(messageOf(error));
  } finally {
    clearTimeout(deadline);
  }
}

export function define(command: Command): void {
  command
    .argument("[agent]", AGENT_NAMES.join(", "))
    .option("--project", "give way to the user's own hook, if there is one")
    .allowUnknownOption()
    .allowExcessArguments()
    .action(hook);
}
