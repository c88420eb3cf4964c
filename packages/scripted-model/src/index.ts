import { once } from "node:events";
import { createServer, type IncomingHttpHeaders } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

export interface Reply {
  readonly text?: string;
  readonly calls?: readonly { readonly name: string; readonly input: unknown }[];
  /** The usage to report. None is reported by default. */
  readonly inputTokens?: number;
  /** Answer with this HTTP error. */
  readonly status?: number;
  /** Never answer. */
  readonly hang?: boolean;
}

export interface ModelRequest {
  readonly path: string;
  readonly headers: IncomingHttpHeaders;
  readonly body: Record<string, unknown>;
}

export type Script = readonly Reply[] | ((request: ModelRequest, index: number) => Reply | undefined);

export interface ScriptedModel {
  readonly baseURL: string;
  /** Points both providers of `--model` at this server. */
  readonly env: Record<string, string>;
  readonly requests: readonly ModelRequest[];
  close(): Promise<void>;
}

export async function startScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ModelRequest[] = [];
  const server = createServer(async (incoming, response) => {
    const body = (await json(incoming)) as Record<string, unknown>;
    const request = { path: incoming.url ?? "", headers: incoming.headers, body };
    const index = requests.push(request) - 1;
    const reply = (typeof script === "function" ? script(request, index) : script[index]) ?? { status: 400 };
    if (reply.hang) return;

    const answer = request.path.endsWith("/messages") ? anthropicMessage : chatCompletion;
    const error = { type: "error", error: { type: "api_error", message: "scripted failure" } };
    response.writeHead(reply.status ?? 200, { "content-type": "application/json" });
    response.end(JSON.stringify(reply.status ? error : answer(reply, index)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const baseURL = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return {
    baseURL,
    env: { OPENAI_BASE_URL: baseURL, ANTHROPIC_BASE_URL: baseURL, ANTHROPIC_API_KEY: "scripted" },
    requests,
    async close(): Promise<void> {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}

function chatCompletion({ text, calls = [], inputTokens = 0 }: Reply, index: number): object {
  const toolCalls = calls.map(({ name, input }, position) => ({
    id: `call_${index}_${position}`,
    type: "function",
    function: { name, arguments: JSON.stringify(input) },
  }));
  const message = { role: "assistant", content: text ?? null, tool_calls: toolCalls };
  return {
    id: `reply_${index}`,
    choices: [{ index: 0, message, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }],
    usage: { prompt_tokens: inputTokens, completion_tokens: 0 },
  };
}

function anthropicMessage({ text, calls = [], inputTokens = 0 }: Reply, index: number): object {
  const uses = calls.map((call, position) => ({
    type: "tool_use",
    id: `call_${index}_${position}`,
    ...call,
  }));
  return {
    id: `reply_${index}`,
    type: "message",
    role: "assistant",
    content: [...(text === undefined ? [] : [{ type: "text", text }]), ...uses],
    stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
    usage: { input_tokens: inputTokens, output_tokens: 0 },
  };
}
