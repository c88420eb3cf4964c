import { printsOutput } from "@pith/compact/plugins";
import { ask, hasLedger, ledgerAfter } from "../../plugins/ask.js";
import { areSmall } from "../../plugins/settings.js";
import { forgetRevision } from "../../plugins/thinning.js";
import {
  type CompactionSettings,
  type Context,
  locationOf,
  type Message,
  reviseAfterTurn,
  reviseRequest,
  type TurnEnd,
  withoutStaleReferences,
} from "./context.js";

interface ToolResult {
  toolName: string;
  parentToolCallId?: string;
  content: { type: string; text?: string }[];
  details?: { truncation?: unknown };
  structuredContent?: unknown;
}

interface Conversation {
  messages: Message[];
}

type Handler<Event> = (event: Event, context: Context) => Promise<Partial<Event> | undefined>;

interface Host {
  on(name: "tool_result", handler: Handler<ToolResult>): void;
  on(name: "context" | "context_with_system", handler: Handler<Conversation>): void;
  on(name: "turn_end", handler: Handler<TurnEnd>): void;
  on(name: "session_compact", handler: Handler<object>): void;
  getSettings(): { compaction?: CompactionSettings };
}

async function compacted(context: Context): Promise<unknown[]> {
  const entries = context.sessionManager.getBranch();
  const end = entries.findLastIndex(({ type }) => type === "compaction");
  const messages = entries.slice(0, end).flatMap(({ message }) => message ?? []);
  return messages.filter(({ role }) => role !== "system");
}

export default function pith(pi: Host): void {
  pi.on("tool_result", async (event, context) => {
    if (!printsOutput(event.toolName) || event.parentToolCallId) return undefined;
    if (areSmall(event.content) && !event.details?.truncation) return undefined;
    const text = await ask("tool_result", locationOf(context), event);
    if (text === undefined) return undefined;
    // pi drops the structured copy unless it is returned.
    return { content: [{ type: "text", text }], structuredContent: event.structuredContent };
  });

  pi.on("turn_end", (event, context) => reviseAfterTurn(event, context, pi.getSettings().compaction ?? {}));

  // Not the `context` event: returning a changed list from that one makes pi move its system messages.
  pi.on("context_with_system", async ({ messages }, context) => ({
    messages: await reviseRequest(messages, context, pi.getSettings().compaction ?? {}),
  }));

  pi.on("session_compact", async (_event, context) => {
    forgetRevision(locationOf(context).session);
    return undefined;
  });

  pi.on("context", async ({ messages }, context) => {
    const index = messages.findLastIndex(({ role }) => role === "compactionSummary");
    const message = messages[index];
    if (!message || hasLedger(message.summary)) return undefined;
    const ledger = await ledgerAfter(String(message.timestamp), locationOf(context), () =>
      compacted(context),
    );
    const withLedger = messages.with(index, { ...message, summary: `${message.summary}${ledger}` });
    return { messages: withoutStaleReferences(withLedger, context) };
  });
}
