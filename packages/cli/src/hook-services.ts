// The rest of pith, as `@pith/agents` needs it. Loaded once a hook's payload turns out to need it.
import { readFileSync, statSync } from "node:fs";
import type { CompactedSession, HookServices } from "@pith/agents/hook";
import { describeCommand, variablesSetBy } from "@pith/core";
import { formatRuns, listRuns } from "@pith/store";
import { condenseCaptured } from "./condense/captured.js";
import { switchOf } from "./condense/exempt.js";
import { type Context, loadContext } from "./context.js";
import { messageOf } from "./print.js";
import { loadRegistry } from "./registry/index.js";

/** Together these stay under the 10,000 characters that Codex takes from a hook. */
const LEDGER_TOKENS = 1500;
const LEDGER_RUNS = 15;
/** A longer conversation might not be read before the hook's deadline. */
const LONGEST_CONVERSATION = 16 * 1024 * 1024;

/** Archives the conversation, and gives the ledger that `pith compact` would write for it. */
async function recordOf({ conversation }: CompactedSession, context: Context): Promise<string> {
  const isLog = "logPath" in conversation;
  const size = isLog ? statSync(conversation.logPath).size : JSON.stringify(conversation.messages).length;
  if (size > LONGEST_CONVERSATION || (!isLog && conversation.messages.length === 0)) return "";

  const { buildLedger, diskStore, parseTranscript } = await import("@pith/compact");
  const transcript = isLog
    ? parseTranscript(readFileSync(conversation.logPath, "utf8")).transcript
    : conversation.messages;
  const { registry } = loadRegistry(context);
  const { text } = await buildLedger(transcript, {
    budget: LEDGER_TOKENS,
    // The host keeps its own log.
    store: diskStore(context.store, { expires: true }),
    registry,
  });
  return text;
}

export function createHookServices(debug: (message: string) => void): HookServices {
  return {
    async describe(command, cwd) {
      const description = describeCommand(command, loadRegistry(loadContext({ cwd })).registry);
      return { ...description, turnsPithOff: switchOf(variablesSetBy(command)) === "off" };
    },

    async condense(run, terms) {
      const { display, notices } = await condenseCaptured({ ...run, ...terms });
      notices.forEach(debug);
      return display;
    },

    async keep(run, isShownWhole) {
      debug("the agent cannot take a replacement here");
      if (isShownWhole) return;
      const context = loadContext({ cwd: run.cwd });
      const config = { ...context.config, statistics: false };
      await condenseCaptured({ ...run, context: { ...context, config } });
    },

    async ledger(compacted) {
      const { cwd, session } = compacted;
      const context = loadContext({ cwd });
      const runs = listRuns(context.store, { session, allProjects: true, limit: LEDGER_RUNS });
      const list =
        runs.length > 0 ? `Stored output, newest first (pith recall ID):\n${formatRuns(runs)}` : "";
      // A conversation that cannot be read must not cost the list.
      const record = await recordOf(compacted, context).catch((error) => debug(messageOf(error)));
      return [record, list].filter(Boolean).join("\n\n");
    },
  };
}
