import { json } from "node:stream/consumers";
import { AGENT_NAMES, answerHook, HOOK_DEADLINE_MS, isAgentName } from "@pith/agents/hook";
import { messageOf, switchOf } from "@pith/runtime/internal";
import { isTerminal } from "./colour.js";
import type * as Services from "./hook-services.js";
import { notice, print } from "./print.js";
import { loadBundle } from "./startup/load.js";

/** Some agents read a hook's stderr as its reply, so it is silent unless asked. */
function debug(message: string): void {
  if (process.env.PITH_DEBUG) notice(message);
}

/** Most payloads are of small results, which need none of this. */
function services(): typeof Services {
  return loadBundle<typeof Services>("hook-services");
}

/** Whatever goes wrong, it prints nothing and exits with 0: other statuses mean "block" to some agents. */
export async function hook(
  agent: string | undefined,
  { project }: { readonly project?: boolean },
): Promise<void> {
  const deadline = setTimeout(() => process.exit(0), HOOK_DEADLINE_MS);
  try {
    if (!agent || !isAgentName(agent) || isTerminal(0)) {
      notice(`hook reads a payload on stdin, from one of: ${AGENT_NAMES.join(", ")}`);
      return;
    }
    const payload = await json(process.stdin);
    if (switchOf(process.env) === "off") {
      debug("PITH=off is set");
      return;
    }
    if (project && (await services().hasUserHook(agent))) return;
    const reply = await answerHook(agent, payload, async () => services().hookServices(debug));
    if (reply) print(JSON.stringify(reply));
  } catch (error) {
    debug(messageOf(error));
  } finally {
    clearTimeout(deadline);
  }
}
