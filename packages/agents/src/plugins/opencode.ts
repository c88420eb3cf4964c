// One file for both major versions: version 2 calls `setup`, and version 1 calls `server`.
import { toolKindOf } from "../tool-kinds.js";
import { ask, hasLedger, ledgerAfter } from "./ask.js";
import { areSmall } from "./settings.js";

interface Part {
  type: string;
  text?: string;
}

interface Execution {
  id: string;
  tool: string;
  sessionID: string;
  result?: { content?: Part[]; metadata?: { truncated?: boolean } };
}

interface ModelContext {
  sessionID: string;
  messages: { id?: string; content: Part[] }[];
}

interface V2Host {
  location: { directory: string };
  tool?: {
    hook(
      name: "execute.before" | "execute.after",
      hook: (event: Execution) => Promise<void>,
    ): Promise<unknown>;
  };
  session: {
    hook(name: "context" | "compaction", hook: (event: ModelContext) => Promise<void>): Promise<unknown>;
  };
}

const CHECKPOINT = "<conversation-checkpoint>";
const SCRIPT_TOOL = "execute";
const STATUS_BLOCK = /^Exited with code \d+$/;

async function setup(host: V2Host): Promise<void> {
  // Version 1 calls this too, with no tool hooks.
  if (!host.tool) return;
  const cwd = host.location.directory;

  // The calls that a script makes carry the script's id, and their results are the script's to read.
  const runningScripts = new Set<string>();
  await host.tool.hook("execute.before", async ({ tool, id }) => {
    if (tool === SCRIPT_TOOL) runningScripts.add(id);
  });

  await host.tool.hook("execute.after", async (event) => {
    if (event.tool === SCRIPT_TOOL) runningScripts.delete(event.id);
    const kind = toolKindOf(event.tool);
    if (kind === "untouched" || runningScripts.has(event.id) || !event.result?.content) return;
    const { content, metadata } = event.result;
    if (areSmall(content) && !metadata?.truncated) return;
    const text = await ask("execute.after", { session: event.sessionID, cwd }, event);
    if (text === undefined) return;
    const afterOutput = kind === "shell" ? content.slice(1) : [];
    const notices = afterOutput.filter((part) => !STATUS_BLOCK.test(part.text ?? ""));
    event.result = { ...event.result, content: [{ type: "text", text }, ...notices] };
  });

  // Version 2 shows a plugin the earlier messages only while it compacts them.
  const compacted = new Map<string, unknown[]>();
  await host.session.hook("compaction", async ({ sessionID, messages }) => {
    compacted.set(sessionID, [...messages]);
  });

  await host.session.hook("context", async ({ sessionID, messages }) => {
    const index = messages.findIndex(({ content }) => content[0]?.text?.startsWith(CHECKPOINT));
    const summary = messages[index];
    if (!summary || hasLedger(summary.content.at(-1)?.text)) return;
    const text = await ledgerAfter(summary.id ?? "", { session: sessionID, cwd }, async () => {
      const earlier = compacted.get(sessionID) ?? [];
      compacted.delete(sessionID);
      return earlier;
    });
    if (text) messages[index] = { ...summary, content: [...summary.content, { type: "text", text }] };
  });
}

interface V1Message {
  info: { id: string; sessionID: string; summary?: unknown };
  parts: Part[];
}

interface V1Host {
  directory: string;
  client: { session: { messages(request: { path: { id: string } }): Promise<{ data: V1Message[] }> } };
}

interface V1Hooks {
  "tool.execute.after"(
    call: { tool: string; sessionID: string },
    result?: { output?: string; content?: Part[]; metadata?: { truncated?: boolean } },
  ): Promise<void>;
  "experimental.chat.messages.transform"(input: unknown, request: { messages: V1Message[] }): Promise<void>;
}

async function server({ directory: cwd, client }: V1Host): Promise<V1Hooks> {
  return {
    async "tool.execute.after"(call, result) {
      if (toolKindOf(call.tool) === "untouched" || !result) return;
      // An MCP tool's result is as its server sent it.
      if (areSmall(result.content ?? [{ text: result.output }]) && !result.metadata?.truncated) return;
      const text = await ask("tool.execute.after", { session: call.sessionID, cwd }, { call, result });
      if (text === undefined) return;
      if (result.content) result.content = [{ type: "text", text }];
      else result.output = text;
    },

    async "experimental.chat.messages.transform"(_input, { messages }) {
      const index = messages.findLastIndex(({ info }) => info.summary === true);
      const summary = messages[index];
      if (!summary || hasLedger(summary.parts.at(-1)?.text)) return;
      const { id, sessionID } = summary.info;
      const text = await ledgerAfter(id, { session: sessionID, cwd }, async () => {
        const { data } = await client.session.messages({ path: { id: sessionID } });
        return data.slice(
          0,
          data.findIndex(({ info }) => info.id === id),
        );
      });
      if (text) messages[index] = { ...summary, parts: [...summary.parts, { type: "text", text }] };
    },
  };
}

export default { id: "pith", setup, server };
