import { printsOutput, toolKindOf } from "@pith/compact/plugins";
import type { Edit } from "../../context/protocol.js";
import { ask, hasLedger, ledgerAfter } from "../../plugins/ask.js";
import { areSmall } from "../../plugins/settings.js";
import { forgetRevision, isSigned, withoutBoundThinking } from "../../plugins/thinning.js";
import { changesForRequest, claim, type Measure, type ModelLimit, type Usage } from "./context.js";

interface Part {
  type: string;
  text?: string;
  id?: string;
  input?: unknown;
  providerMetadata?: unknown;
  result?: { type: string; value: unknown };
}

interface Execution {
  id: string;
  tool: string;
  sessionID: string;
  result?: { content?: Part[]; metadata?: { truncated?: boolean } };
}

interface Message {
  id?: string;
  role: string;
  content: Part[];
}

interface Request {
  sessionID: string;
  model: { id: string; providerID: string };
  messages: Message[];
}

interface Tools {
  hook(name: "execute.before" | "execute.after", hook: (event: Execution) => Promise<void>): Promise<unknown>;
}

interface Host {
  location: { directory: string };
  tool?: Tools;
  model: { list(): Promise<{ data: (Request["model"] & { limit: ModelLimit })[] }> };
  session: {
    hook(name: "context" | "compaction", hook: (event: Request) => Promise<void>): Promise<unknown>;
    context(request: {
      sessionID: string;
    }): Promise<{ type: string; tokens?: Usage; time?: { created: number } }[]>;
  };
}

const CHECKPOINT = "<conversation-checkpoint>";
const SCRIPT_TOOL = "execute";
const STATUS_BLOCK = /^Exited with code \d+$/;

async function condenseResults(tools: Tools, cwd: string): Promise<void> {
  // A call that a script makes has the script's id. Its result goes to the script, so it must be left alone.
  const runningScripts = new Set<string>();
  await tools.hook("execute.before", async ({ tool, id }) => {
    if (tool === SCRIPT_TOOL) runningScripts.add(id);
  });

  await tools.hook("execute.after", async (event) => {
    if (event.tool === SCRIPT_TOOL) runningScripts.delete(event.id);
    if (!printsOutput(event.tool) || runningScripts.has(event.id) || !event.result?.content) return;
    const { content, metadata } = event.result;
    if (areSmall(content) && !metadata?.truncated) return;
    const text = await ask("execute.after", { session: event.sessionID, cwd }, event);
    if (text === undefined) return;
    const afterOutput = toolKindOf(event.tool) === "shell" ? content.slice(1) : [];
    const notices = afterOutput.filter((part) => !STATUS_BLOCK.test(part.text ?? ""));
    event.result = { ...event.result, content: [{ type: "text", text }, ...notices] };
  });
}

function resultTexts(messages: readonly Message[]): string[] {
  const values = messages.flatMap(({ content }) => content).flatMap(({ result }) => result?.value ?? []);
  return values.map((value) => (typeof value === "string" ? value : ((value as Part).text ?? "")));
}

async function measure(host: Host, { sessionID, model, messages }: Request): Promise<Measure> {
  const [entries, models] = await Promise.all([host.session.context({ sessionID }), host.model.list()]);
  const last = entries.findLast(({ type, tokens }) => type === "compaction" || tokens?.input !== undefined);
  return {
    usage: last?.type === "assistant" ? last.tokens : undefined,
    limit: models.data.find(({ id, providerID }) => id === model.id && providerID === model.providerID)
      ?.limit,
    newTexts: resultTexts(messages.slice(messages.findLastIndex(({ id }) => id !== undefined) + 1)),
    requestedAt: last?.time?.created,
  };
}

function editedPart(part: Part, edit: Edit | undefined): Part {
  const { type, result } = part;
  if (type === "tool-call" && edit?.input) return { ...part, input: edit.input };
  if (!result || result.type === "error" || edit?.text === undefined) return part;
  const others =
    result.type === "content" ? (result.value as Part[]).filter(({ type }) => type !== "text") : [];
  return { ...part, result: { type: "content", value: [{ type: "text", text: edit.text }, ...others] } };
}

function withoutThinking(message: Message): Message {
  const content = message.content.filter(
    (part) => part.type !== "reasoning" || !isSigned(part.providerMetadata),
  );
  return content.length < message.content.length ? { ...message, content } : message;
}

async function revise(request: Request, cwd: string, measuring?: () => Promise<Measure>): Promise<void> {
  const { sessionID: session, messages } = request;
  if (!claim(messages)) return;
  const { edits, thinnedCount } = await changesForRequest(
    { session, cwd },
    { messages, texts: resultTexts(messages) },
    measuring,
  );
  const edited = messages.map((message) => {
    if (!message.content.some(({ id }) => edits.has(id))) return message;
    return { ...message, content: message.content.map((part) => editedPart(part, edits.get(part.id))) };
  });
  const revised = withoutBoundThinking(edited, thinnedCount, {
    withoutThinking,
    isFromUser: ({ role }) => role === "user",
    userMessage: (text) => ({ role: "user", content: [{ type: "text", text }] }),
  });
  messages.splice(0, messages.length, ...revised);
}

export async function setup(host: Host): Promise<void> {
  // Version 1 calls this too, with no tool hooks.
  if (!host.tool) return;
  const cwd = host.location.directory;
  await condenseResults(host.tool, cwd);

  // Version 2 shows a plugin the earlier messages only while it compacts them.
  const compacted = new Map<string, unknown[]>();
  await host.session.hook("compaction", async (request) => {
    compacted.set(request.sessionID, [...request.messages]);
    // The request for a summary needs the edits too, since the original messages may not fit the window.
    await revise(request, cwd);
    forgetRevision(request.sessionID);
  });

  await host.session.hook("context", async (request) => {
    await revise(request, cwd, () => measure(host, request));
    const { sessionID, messages } = request;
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
