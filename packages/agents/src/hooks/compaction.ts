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
  // The mod sets this after thinning. No summary was written then, so no ledger is needed.
  if (process.env.PITH_THINNED === payload.session_id) return undefined;
  return {
    kind: "compaction",
    session: payload.session_id,
    cwd: payload.cwd,
    conversation: payload.transcript_path ? { logPath: payload.transcript_path } : undefined,
    reply: (ledger) => ({ hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: ledger } }),
  };
}

const FromPlugin = pluginPayload(
  "compaction",
  z.object({ summaryId: z.optional(z.string()), messages: z.array(z.unknown()) }),
);

export function pluginCompaction(host: PluginHost): Adapter {
  return (payload) => {
    if (!matches(FromPlugin, payload)) return undefined;
    const { session, cwd, event } = payload;
    const conversation = { host, messages: event.messages };
    const { summaryId } = event;
    return { kind: "compaction", session, cwd, summaryId, conversation, reply: (text) => ({ text }) };
  };
}

const Marks = z.object({ early: z.optional(z.number()), late: z.optional(z.number()) });
const Report = pluginPayload(
  "context",
  z.object({
    messages: z.array(z.unknown()),
    tokens: z.number(),
    marks: Marks,
    idleSeconds: z.optional(z.number()),
    cacheSeconds: z.optional(z.number()),
    retryAt: z.optional(z.number()),
    thinning: z.optional(z.enum(["ask", "now", "never"])),
  }),
);

export function pluginContext(host: PluginHost): Adapter {
  return (payload) => {
    if (!matches(Report, payload)) return undefined;
    const { session, cwd, event } = payload;
    return { ...event, kind: "context", host, session, cwd };
  };
}
