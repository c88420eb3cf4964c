import { couldShrinkOnArrival, toolKindOf } from "@pith/compact/plugins";
import { ask, type SessionLocation } from "../../plugins/ask.js";
import { isSmall } from "../../plugins/settings.js";
import { changesFor, secondsSince, withoutBoundThinking } from "../../plugins/thinning.js";
import { type Item, inputOf, itemsOf, MESSAGE_FORM, type Message, rowsOf, withEdits } from "./messages.js";

interface AfterTool {
  toolCall: { toolName: string };
  input: Record<string, unknown>;
  result: { output: unknown };
}

interface BeforeModel {
  snapshot: { parentAgentId?: string | null; agentId: string };
  request: { messages: Message[] };
}

let location: SessionLocation = { session: "", cwd: process.cwd() };

async function condensedItem(item: Item, input: object): Promise<Item> {
  const text = isSmall(item.result) ? undefined : await ask("command", location, { ...item, ...input });
  return { ...item, result: text ?? item.result };
}

async function condensedOutput({
  toolCall: { toolName: tool },
  input,
  result: { output },
}: AfterTool): Promise<unknown> {
  const items = itemsOf(output);
  if (toolKindOf(tool) === "shell" && items.length > 0)
    return Promise.all(items.map((item, index) => condensedItem(item, inputOf(input, item, index))));
  if (toolKindOf(tool) !== "remote" || isSmall(JSON.stringify(output ?? ""))) return undefined;
  const text = await ask("tool", location, { tool, input, output });
  return text && { content: [{ type: "text", text }] };
}

async function beforeModel({ snapshot, request: { messages } }: BeforeModel): Promise<object | undefined> {
  const items = messages.flatMap(({ content }) => content).flatMap(({ output }) => itemsOf(output));
  if (!items.some(({ result }) => couldShrinkOnArrival(result))) return undefined;
  const reply = messages.findLast(({ role }) => role === "assistant");
  const session = snapshot.parentAgentId ? snapshot.agentId : location.session;
  const report = {
    messages: rowsOf(messages),
    tokens: reply?.metrics?.inputTokens ?? 0,
    idleSeconds: secondsSince(reply?.createdAt),
  };
  const { edits, thinnedCount } = await changesFor({ ...location, session }, report);
  if (edits.size === 0) return undefined;
  const edited = messages.map((message) => withEdits(message, edits));
  return { messages: withoutBoundThinking(edited, thinnedCount, MESSAGE_FORM) };
}

export default {
  name: "pith",
  manifest: { capabilities: ["hooks"] },
  setup(_api: unknown, { session, cwd }: { session?: { sessionId: string }; cwd?: string }): void {
    location = { session: session?.sessionId ?? "", cwd: cwd ?? location.cwd };
  },
  hooks: {
    async afterTool(event: AfterTool): Promise<object | undefined> {
      const output = await condensedOutput(event);
      return output ? { result: { ...event.result, output } } : undefined;
    },
    beforeModel,
  },
};
