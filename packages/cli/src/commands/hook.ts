import { readFileSync, statSync } from "node:fs";
import { json } from "node:stream/consumers";
import {
  AGENT_NAMES,
  type AgentName,
  answerHook,
  type CompactedSession,
  HOOK_DEADLINE_MS,
  type HookServices,
  isAgentName,
} from "@pith/agents/hook";
import { formatRuns, listRuns } from "@pith/store";
import type { Command } from "commander";
import { type Context, loadContext } from "../context.js";
import { messageOf, notice, print } from "../print.js";

/** Together these stay under the 10,000 characters that Claude Code and Codex take from a hook. */
const LEDGER_TOKENS = 1500;
const LEDGER_RUNS = 15;
/** A longer conversation could not be read before the hook's deadline. */
const LONGEST_LOG_BYTES = 32 * 1024 * 1024;

/** Archives the conversation, and gives the ledger that `pith compact` would write for it. */
async function recordOf({ conversation }: CompactedSession, context: Context): Promise<string> {
  if ("logPath" in conversation && statSync(conversation.logPath).size > LONGEST_LOG_BYTES) return "";
  if ("messages" in conversation && conversation.messages.length === 0) return "";
  const { buildLedger, diskStore, parseTranscript } = await import("@pith/compact");
  const { loadRegistry } = await import("../registry/index.js");
  const transcript =
    "logPath" in conversation
      ? parseTranscript(readFileSync(conversation.logPath, "utf8")).transcript
      : conversation.messages;
  const { registry } = loadRegistry(context);
  const { text } = await buildLedger(transcript, {
    budget: LEDGER_TOKENS,
    store: diskStore(context.store),
    registry,
  });
  return text;
}

/** Most payloads are for small output, so the engine is loaded only once one needs it. */
const services: HookServices = {
  async describe(command, cwd) {
    const { describeCommand } = await import("@pith/core");
    const { loadRegistry } = await import("../registry/index.js");
    return describeCommand(command, loadRegistry(loadContext({ cwd })).registry);
  },

  async condense(run, terms) {
    const { condenseCaptured } = await import("../condense/captured.js");
    const { display, notices } = await condenseCaptured({ ...run, ...terms });
    notices.forEach(debug);
    return display;
  },

  async keep(run) {
    const { condenseCaptured } = await import("../condense/captured.js");
    const context = loadContext({ cwd: run.cwd });
    debug("the agent cannot take a replacement here, so the output was only stored");
    await condenseCaptured({
      ...run,
      context: { ...context, config: { ...context.config, statistics: false } },
    });
  },

  async ledger(compacted) {
    const context = loadContext({ cwd: compacted.cwd });
    const runs = listRuns(context.store, {
      session: compacted.session,
      allProjects: true,
      limit: LEDGER_RUNS,
    });
    const list = runs.length > 0 ? `Stored output, newest first (pith recall ID):\n${formatRuns(runs)}` : "";
    // A conversation that cannot be read must not cost the list.
    const record = await recordOf(compacted, context).catch((error) => debug(messageOf(error)));
    return [record, list].filter(Boolean).join("\n\n");
  },
};

/** Some agents read a hook's stderr as its reply, so it is silent unless asked. */
function debug(message: string): void {
  if (process.env.PITH_DEBUG) notice(message);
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
    if (process.env.PITH?.toLowerCase() === "off") {
      debug("PITH=off is set");
      return;
    }
    if (project && (await hasUserHook(agent))) return;
    const reply = await answerHook(agent, payload, services);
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
