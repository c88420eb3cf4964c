// The runtime's services for hooks. This is a separate entry point, loaded only when a payload needs it.
import { readFileSync, statSync } from "node:fs";
import type { openPith, Pith } from "@pith/runtime";
import { messageOf } from "@pith/runtime/internal";
import { formatRuns, listRuns } from "@pith/store";
import { savedLedger } from "./context/saved.js";
import { decideReading } from "./decide.js";
import type { CompactedSession, HookServices } from "./hook.js";
import { createResultServices, type Debug } from "./result-services.js";

export { createResultServices, type ResultServices } from "./result-services.js";

/** Together these stay under the 10,000 characters that Codex takes from a hook. */
const LEDGER_TOKENS = 1500;
const LEDGER_RUNS = 15;
/** A longer conversation might not be read before the hook's deadline. */
const LONGEST_CONVERSATION = 16 * 1024 * 1024;

/** Archives the conversation, and gives the ledger that `pith compact` would write for it. */
async function recordOf({ conversation }: CompactedSession, pith: Pith): Promise<string> {
  if (!conversation) return "";
  const isLog = "logPath" in conversation;
  const size = isLog ? statSync(conversation.logPath).size : JSON.stringify(conversation.messages).length;
  if (size > LONGEST_CONVERSATION || (!isLog && conversation.messages.length === 0)) return "";

  const { buildLedger, diskStore, parseTranscript, readPluginMessages } = await import("@pith/compact");
  const transcript = isLog
    ? parseTranscript(readFileSync(conversation.logPath, "utf8")).transcript
    : readPluginMessages(conversation.host, conversation.messages);
  const { registry } = await pith.loadRegistry();
  const { text } = await buildLedger(transcript, {
    budget: LEDGER_TOKENS,
    // The host keeps its own log.
    store: diskStore(pith.store, { expires: true }),
    registry,
  });
  return text;
}

async function writeLedger(compacted: CompactedSession, pith: Pith, debug: Debug): Promise<string> {
  const runs = listRuns(pith.store, { session: compacted.session, allProjects: true, limit: LEDGER_RUNS });
  const list = runs.length > 0 ? `Stored output, newest first (pith recall ID):\n${formatRuns(runs)}` : "";
  // If the conversation cannot be read, the list of runs is still returned.
  const record = await recordOf(compacted, pith).catch((error) => debug(messageOf(error)));
  return [record, list].filter(Boolean).join("\n\n");
}

export function createHookServices(open: typeof openPith, debug: Debug): HookServices {
  return {
    ...createResultServices(open, decideReading, debug),

    async ledger(compacted) {
      const { cwd, session, summaryId } = compacted;
      const pith = open({ cwd });
      const write = (): Promise<string> => writeLedger(compacted, pith, debug);
      return summaryId === undefined ? write() : savedLedger(pith.store, { session, summaryId }, write);
    },

    async revise(context) {
      const { reviseContext } = await import("./context/revise.js");
      return reviseContext(context, open({ cwd: context.cwd }));
    },
  };
}
