/** The four model APIs that the clients speak, reduced to what a scripted turn needs. */

export interface ToolCall {
  /** Codex offers a server's tools in a namespace. */
  namespace?: string;
  name: string;
  /** A string is the source text for a free-form tool. */
  input: Record<string, unknown> | string;
}

export interface Turn {
  id: string;
  model: string;
  call: ToolCall | undefined;
  text: string;
  thinking: string | undefined;
  inputTokens: number;
}

const textOf = (content) =>
  typeof content === "string" ? content : content.map((part) => part.text ?? "").join("\n");
const named = (events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
const unnamed = (events) => events.map((event) => `data: ${JSON.stringify(event)}\n\n`);

const anthropic = {
  path: /\/v1\/messages(\?|$)/,
  tools: (body) => (body.tools ?? []).map((tool) => tool.name),
  results: (body) =>
    body.messages
      .flatMap((message) => message.content)
      .filter((block) => block.type === "tool_result")
      .map((block) => textOf(block.content)),
  stream({ id, model, call, text, thinking, inputTokens }: Turn) {
    const usage = { input_tokens: 1, cache_read_input_tokens: inputTokens - 1, output_tokens: 1 };
    const blocks = [
      thinking && [
        { type: "thinking", thinking: "" },
        { type: "thinking_delta", thinking },
        { type: "signature_delta", signature: "c2lnbmVk" },
      ],
      text && [
        { type: "text", text: "" },
        { type: "text_delta", text },
      ],
      call && [
        { type: "tool_use", id, name: call.name, input: {} },
        { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
      ],
    ].filter(Boolean);
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model, content: [], usage };
    return named([
      { type: "message_start", message },
      ...blocks.flatMap(([block, ...deltas], index) => [
        { type: "content_block_start", index, content_block: block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ]);
  },
};

function responsesItem({ id, call, text }: Turn) {
  if (!call) return { type: "message", role: "assistant", content: [{ type: "output_text", text }] };
  const { namespace, name, input } = call;
  if (typeof input === "string") return { type: "custom_tool_call", call_id: id, name, input };
  return { type: "function_call", call_id: id, namespace, name, arguments: JSON.stringify(input) };
}

const responses = {
  path: /\/v1\/responses$/,
  tools: (body) =>
    [body, ...body.input.filter((item) => item.type === "additional_tools")]
      .flatMap((holder) => holder.tools ?? [])
      .flatMap((tool) => tool.tools ?? [tool])
      .map((tool) => tool.name),
  results: (body) =>
    body.input.filter((item) => item.type?.endsWith("_call_output")).map((item) => textOf(item.output)),
  stream(turn: Turn) {
    const usage = { input_tokens: turn.inputTokens, output_tokens: 1, total_tokens: turn.inputTokens + 1 };
    return named([
      { type: "response.created", response: { id: turn.id } },
      { type: "response.output_item.done", item: responsesItem(turn) },
      { type: "response.completed", response: { id: turn.id, usage } },
    ]);
  },
};

const chat = {
  path: /\/v1\/chat\/completions$/,
  tools: (body) => (body.tools ?? []).map((tool) => tool.function?.name),
  results: (body) =>
    body.messages.filter((message) => message.role === "tool").map((message) => textOf(message.content)),
  stream({ id, call, text, inputTokens }: Turn) {
    const chunk = (choice) => ({ id, object: "chat.completion.chunk", choices: [{ index: 0, ...choice }] });
    const invocation = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const delta = call
      ? { content: text || undefined, tool_calls: [{ index: 0, id, type: "function", function: invocation }] }
      : { content: text };
    const usage = { prompt_tokens: inputTokens, completion_tokens: 1, total_tokens: inputTokens + 1 };
    const events = unnamed([
      chunk({ delta: { role: "assistant", ...delta } }),
      { ...chunk({ delta: {}, finish_reason: call ? "tool_calls" : "stop" }), usage },
    ]);
    return [...events, "data: [DONE]\n\n"];
  },
};

const gemini = {
  path: /:streamGenerateContent/,
  tools: (body) => (body.tools ?? []).flatMap((tool) => tool.functionDeclarations).map((tool) => tool.name),
  results: (body) =>
    body.contents
      .flatMap((content) => content.parts)
      .filter((part) => part.functionResponse)
      .map(({ functionResponse: { response } }) => response.output ?? response.error),
  stream({ call, text, inputTokens }: Turn) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text };
    const candidate = { content: { role: "model", parts: [part] }, finishReason: "STOP" };
    return unnamed([{ candidates: [candidate], usageMetadata: { promptTokenCount: inputTokens } }]);
  },
};

export const protocols = [anthropic, responses, chat, gemini];
