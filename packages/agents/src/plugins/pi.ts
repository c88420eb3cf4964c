import { toolKindOf } from "../tool-kinds.js";
import { ask, hasLedger, ledgerAfter, type SessionLocation } from "./ask.js";
import { areSmall } from "./settings.js";

interface Context {
  cwd: string;
  sessionManager: { getSessionId(): string; getBranch(): { type: string; message?: { role: string } }[] };
}

interface ToolResult {
  toolName: string;
  parentToolCallId?: string;
  content: { type: string; text?: string }[];
  details?: { truncation?: unknown };
  structuredContent?: unknown;
}

interface Conversation {
  messages: { role: string; timestamp: number; summary?: string }[];
}

type Handler<Event> = (event: Event, context: Context) => Promise<Partial<Event> | undefined>;

interface Host {
  on(name: "tool_result", handler: Handler<ToolResult>): void;
  on(name: "context", handler: Handler<Conversation>): void;
}

function locationOf(context: Context): SessionLocation {
  return { session: context.sessionManager.getSessionId(), cwd: context.cwd };
}

async function compacted(context: Context): Promise<unknown[]> {
  const entries = context.sessionManager.getBranch();
  const end = entries.findLastIndex(({ type }) => type === "compaction");
  const messages = entries.slice(0, end).flatMap(({ message }) => message ?? []);
  return messages.filter(({ role }) => role !== "system");
}

export default function pith(pi: Host): void {
  pi.on("tool_result", async (event, context) => {
    if (toolKindOf(event.toolName) === "untouched" || event.parentToolCallId) return undefined;
    if (areSmall(event.content) && !event.details?.truncation) return undefined;
    const text = await ask("tool_result", locationOf(context), event);
    if (text === undefined) return undefined;
    // pi drops the structured copy unless it is returned.
    return { content: [{ type: "text", text }], structuredContent: event.structuredContent };
  });

  pi.on("context", async ({ messages }, context) => {
    const index = messages.findLastIndex(({ role }) => role === "compactionSummary");
    const message = messages[index];
    if (!message || hasLedger(message.summary)) return undefined;
    const ledger = await ledgerAfter(String(message.timestamp), locationOf(context), () =>
      compacted(context),
    );
    return { messages: messages.with(index, { ...message, summary: `${message.summary}${ledger}` }) };
  });
}
