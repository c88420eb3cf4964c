import type { PluginHost } from "@pith/compact";
import * as z from "zod/mini";
import { matches } from "../schema.js";
import type { Adapter, Compaction } from "./adapter.js";
import { pluginPayload } from "./plugin.js";

const SessionStart = z.object({
  hook_event_name: z.literal("SessionStart"),
  source: z.literal("compact"),
  session_id: z.string(),
  cwd: z.string(),
  transcript_path: z.nullish(z.string()),
});

/** Claude Code and Codex both start the session anew after a compaction, and let a hook add to it. */
export function sessionStart(payload: unknown): Compaction | undefined {
  if (!matches(SessionStart, payload)) return undefined;
  return {
    kind: "compaction",
    session: payload.session_id,
    cwd: payload.cwd,
    conversation: payload.transcript_path ? { logPath: payload.transcript_path } : undefined,
    reply: (ledger) => ({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: ledger } }),
  };
}

const FromPlugin = pluginPayload("compaction", z.object({ messages: z.array(z.unknown()) }));

export function pluginCompaction(host: PluginHost): Adapter {
  return (payload) => {
    if (!matches(FromPlugin, payload)) return undefined;
    const { session, cwd, event } = payload;
    const conversation = { host, messages: event.messages };
    return { kind: "compaction", session, cwd, conversation, reply: (text) => ({ text }) };
  };
}
