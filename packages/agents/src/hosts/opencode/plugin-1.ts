import { printsOutput } from "@pith/compact/plugins";
import type { Edit } from "../../context/protocol.js";
import { ask, hasLedger, ledgerAfter } from "../../plugins/ask.js";
import { areSmall } from "../../plugins/settings.js";
import { forgetRevision, isSigned, withoutBoundThinking } from "../../plugins/thinning.js";
import { changesForRequest, claim, type Measure, type ModelLimit, type Usage } from "./context.js";

interface Part {
  type: string;
  text?: string;
  callID?: string;
  metadata?: unknown;
  state?: {
    input?: unknown;
    output?: string | undefined;
    error?: string | undefined;
    metadata?: { exit?: unknown };
    time?: { compacted?: number };
  };
}

interface Message {
  info: {
    id: string;
    sessionID: string;
    role: string;
    summary?: unknown;
    tokens?: Usage;
    time?: { created: number };
    model?: { providerID: string; modelID: string };
  };
  parts: Part[];
}

interface Provider {
  id: string;
  models: Record<string, { limit: ModelLimit }>;
}

interface Client {
  session: { messages(request: { path: { id: string } }): Promise<{ data: Message[] }> };
  config: { providers(): Promise<{ data: { providers: Provider[] } }> };
}

interface Hooks {
  "tool.execute.after"(
    call: { tool: string; sessionID: string },
    result?: { output?: string; content?: Part[]; metadata?: { truncated?: boolean } },
  ): Promise<void>;
  "experimental.session.compacting"(input: { sessionID: string }): Promise<void>;
  "experimental.chat.messages.transform"(input: unknown, request: { messages: Message[] }): Promise<void>;
}

/** The part as the model gets it: without the host's own records, and empty if the host has cleared its result. */
function asSent({ state, ...part }: Part): Part {
  if (!state) return part;
  const { input, output, error, metadata, time } = state;
  const result = time?.compacted ? { output: "" } : { output, error, metadata: { exit: metadata?.exit } };
  return { ...part, state: { input, ...result } };
}

function resultTexts(messages: readonly Message[]): string[] {
  return messages.flatMap(({ parts }) => parts).flatMap(({ state }) => state?.output ?? []);
}

async function measure(client: Client, messages: readonly Message[]): Promise<Measure> {
  const model = messages.findLast(({ info }) => info.model)?.info.model;
  const { providers } = (await client.config.providers()).data;
  // Messages that were kept after a summary still carry their usage from before it, so skip them.
  const summaryId = messages.findLast(({ info }) => info.summary === true)?.info.id ?? "";
  const last = messages.findLast(({ info }) => info.tokens?.output && info.id > summaryId);
  return {
    usage: last?.info.tokens,
    limit: providers.find(({ id }) => id === model?.providerID)?.models[model?.modelID ?? ""]?.limit,
    newTexts: resultTexts(last ? [last] : []),
    requestedAt: last?.info.time?.created,
  };
}

function editedPart(part: Part, edit: Edit | undefined): Part {
  const { state } = part;
  if (!state || !edit) return part;
  const output = state.output && (edit.text ?? state.output);
  return { ...part, state: { ...state, input: edit.input ?? state.input, output } };
}

function withoutThinking(message: Message): Message {
  const parts = message.parts.filter(({ type, metadata }) => type !== "reasoning" || !isSigned(metadata));
  return parts.length < message.parts.length ? { ...message, parts } : message;
}

async function revise(messages: Message[], cwd: string, measuring?: () => Promise<Measure>): Promise<void> {
  const first = messages[0]?.info;
  if (!first || !claim(messages)) return;
  const sent = messages.map(({ info: { role }, parts }) => ({ info: { role }, parts: parts.map(asSent) }));
  const conversation = { messages: sent, texts: resultTexts(messages) };
  const { edits, thinnedCount } = await changesForRequest(
    { session: first.sessionID, cwd },
    conversation,
    measuring,
  );
  const edited = messages.map((message) => ({
    ...message,
    parts: message.parts.map((part) => editedPart(part, edits.get(part.callID))),
  }));
  const revised = withoutBoundThinking(edited, thinnedCount, {
    withoutThinking,
    isFromUser: ({ info }) => info.role === "user",
    userMessage: (text) => ({
      info: { ...first, id: `${first.id}_pith`, role: "user" },
      parts: [{ type: "text", text }],
    }),
  });
  messages.splice(0, messages.length, ...revised);
}

async function addLedger(messages: Message[], cwd: string, client: Client): Promise<void> {
  const index = messages.findLastIndex(({ info }) => info.summary === true);
  const summary = messages[index];
  if (!summary || hasLedger(summary.parts.at(-1)?.text)) return;
  const { id, sessionID } = summary.info;
  const text = await ledgerAfter(id, { session: sessionID, cwd }, async () => {
    const { data } = await client.session.messages({ path: { id: sessionID } });
    const end = data.findIndex(({ info }) => info.id === id);
    // Send only the role: the rest of `info` can hold the diff of every file that a turn changed.
    return data.slice(0, end).map(({ info: { role }, parts }) => ({ info: { role }, parts }));
  });
  if (text) messages[index] = { ...summary, parts: [...summary.parts, { type: "text", text }] };
}

export async function server({
  directory: cwd,
  client,
}: {
  directory: string;
  client: Client;
}): Promise<Hooks> {
  /** The sessions whose next request asks for a summary. */
  const compacting = new Set<string>();
  return {
    async "tool.execute.after"(call, result) {
      if (!printsOutput(call.tool) || !result) return;
      // An MCP tool's result is as its server sent it.
      if (areSmall(result.content ?? [{ text: result.output }]) && !result.metadata?.truncated) return;
      const text = await ask("tool.execute.after", { session: call.sessionID, cwd }, { call, result });
      if (text === undefined) return;
      if (result.content) result.content = [{ type: "text", text }];
      else result.output = text;
    },

    async "experimental.session.compacting"({ sessionID }) {
      compacting.add(sessionID);
    },

    async "experimental.chat.messages.transform"(_input, { messages }) {
      const session = messages[0]?.info.sessionID ?? "";
      const isForSummary = compacting.delete(session);
      await revise(messages, cwd, isForSummary ? undefined : () => measure(client, messages));
      if (isForSummary) forgetRevision(session);
      await addLedger(messages, cwd, client);
    },
  };
}
