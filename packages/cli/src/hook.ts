import { AGENT_NAMES, answerHook, HOOK_DEADLINE_MS, type HookServices, isAgentName } from "@pith/agents/hook";
import { messageOf, switchOf } from "@pith/runtime/internal";
import { isTerminal } from "./colour.js";
import type * as Services from "./hook-services.js";
import { notice, print } from "./print.js";
import type * as Result from "./startup/bundles/hook-result.js";
import { loadBundle } from "./startup/load.js";

/** Some agents read a hook's stderr as its reply, so it is silent unless asked. */
function debug(message: string): void {
  if (process.env.PITH_DEBUG) notice(message);
}

function otherServices(): typeof Services {
  return loadBundle<typeof Services>("hook-services");
}

/** Loads each bundle on first use. A small result needs neither, and a large one needs only `hook-result`. */
function services(deadline: number): HookServices {
  const ofResults = (): ReturnType<typeof Result.resultServices> =>
    loadBundle<typeof Result>("hook-result").resultServices(deadline, debug);
  return {
    decide: (result) => ofResults().decide(result),
    condense: (run, limits) => ofResults().condense(run, limits),
    keep: (run, isShownWhole) => ofResults().keep(run, isShownWhole),
    ledger: (compacted) => otherServices().hookServices(debug).ledger(compacted),
    revise: (context) => otherServices().hookServices(debug).revise(context),
  };
}

/** A synchronous read would start sooner, but the deadline could not interrupt it if the payload never came. */
function readStdin(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  return new Promise((resolve, reject) => {
    process.stdin
      .on("data", (chunk: Buffer) => chunks.push(chunk))
      .on("end", () => resolve(Buffer.concat(chunks)))
      .on("error", reject);
  });
}

/** Whatever goes wrong, it prints nothing and exits with 0: other statuses mean "block" to some agents. */
export async function hook(
  agent: string | undefined,
  { project }: { readonly project?: boolean },
): Promise<void> {
  const deadline = Date.now() + HOOK_DEADLINE_MS;
  const timer = setTimeout(() => process.exit(0), HOOK_DEADLINE_MS);
  try {
    if (!agent || !isAgentName(agent) || isTerminal(0)) {
      notice(`hook reads a payload on stdin, from one of: ${AGENT_NAMES.join(", ")}`);
      return;
    }
    const payload = JSON.parse(new TextDecoder().decode(await readStdin()));
    if (switchOf(process.env) === "off") {
      debug("PITH=off is set");
      return;
    }
    if (project && (await otherServices().hasUserHook(agent))) return;
    const reply = await answerHook(agent, payload, async () => services(deadline));
    if (reply) print(JSON.stringify(reply));
  } catch (error) {
    debug(messageOf(error));
  } finally {
    clearTimeout(timer);
  }
}
