import * as v from "valibot";
import type { Adapter, Compaction } from "./adapter.js";
import type { Message } from "./conversation.js";
import { pluginPayload } from "./plugin.js";

const SessionStart = v.object({
  hook_event_name: v.literal("SessionStart"),
  source: v.literal("compact"),
  session_id: v.string(),
  cwd: v.string(),
  transcript_path: v.nullish(v.string()),
});

/** Claude Code and Codex both start the session anew after a compaction, and let a hook add to it. */
export function sessionStart(payload: unknown): Compaction | undefined {
  if (!v.is(SessionStart, payload)) return undefined;
  return {
    kind: "compaction",
    session: payload.session_id,
    cwd: payload.cwd,
    conversation: payload.transcript_path ? { logPath: payload.transcript_path } : { messages: [] },
    reply: (ledger) => ({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: ledger } }),
  };
}

const FromPlugin = pluginPayload("compaction", v.object({ messages: v.array(v.unknown()) }));

export function pluginCompaction(convert: (message: unknown) => Message[]): Adapter {
  return (payload) => {
    if (!v.is(FromPlugin, payload)) return undefined;
    const { session, cwd, event } = payload;
    const conversation = { messages: event.messages.flatMap(convert) };
    return { kind: "compaction", session, cwd, conversation, reply: (text) => ({ text }) };
  };
}
