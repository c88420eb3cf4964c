// LangChain's messages as Anthropic Messages, and back.
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "langchain";
import { blocksOf } from "../formats/format.js";
import { asObjects, asString, type Json, stringifyJson } from "../json.js";

/** A provider's own copy of a call, beside `tool_calls`. */
const CALL_BLOCK = /^(?:tool_use|tool_call|function_call|functionCall)$/;

function toJson(message: BaseMessage): Json {
  const { id, content } = message;
  if (ToolMessage.isInstance(message)) {
    const { tool_call_id, status } = message;
    const result = { type: "tool_result", tool_use_id: tool_call_id, content, is_error: status === "error" };
    return { id, role: "user", content: [result] };
  }
  if (!AIMessage.isInstance(message))
    return { id, role: SystemMessage.isInstance(message) ? "system" : "user", content };
  const blocks = blocksOf(content).filter(({ type }) => !CALL_BLOCK.test(asString(type)));
  const calls = message.tool_calls?.map(({ id, name, args }) => ({
    type: "tool_use",
    id,
    name,
    input: args,
  }));
  return { id, role: "assistant", content: [...blocks, ...(calls ?? [])] };
}

function fromJson(json: Json, original: BaseMessage | undefined): BaseMessage {
  const contentOf = (value: unknown): BaseMessage["content"] => value as BaseMessage["content"];
  const fields = { id: original?.id, name: original?.name, content: contentOf(json.content) };
  const blocks = asObjects(json.content);
  const result = blocks.find(({ type }) => type === "tool_result");
  if (result) {
    const status = result.is_error ? "error" : "success";
    const toolCallId = asString(result.tool_use_id);
    return new ToolMessage({
      ...fields,
      content: contentOf(result.content),
      tool_call_id: toolCallId,
      status,
    });
  }
  if (json.role !== "assistant")
    return json.role === "system" ? new SystemMessage(fields) : new HumanMessage(fields);

  const calls = blocks.filter(({ type }) => type === "tool_use");
  // These hold signatures that a provider wants back, and may hold the calls as they were.
  const { tool_calls: _calls, ...providerFields } = original?.additional_kwargs ?? {};
  return new AIMessage({
    ...fields,
    ...(calls.length > 0 && { content: contentOf(blocks.filter((block) => !calls.includes(block))) }),
    tool_calls: calls.map(({ id, name, input }) => ({
      id: asString(id),
      name: asString(name),
      args: Object(input),
    })),
    additional_kwargs: providerFields,
  });
}

/** Converts each message once. One that pith left alone comes back as the object that it was. */
export class MessageConverter {
  readonly #asJson = new WeakMap<BaseMessage, Json>();
  readonly #asMessage = new WeakMap<Json, BaseMessage>();

  toJson(message: BaseMessage): Json {
    const json = this.#asJson.get(message) ?? toJson(message);
    this.#asJson.set(message, json);
    this.#asMessage.set(json, message);
    return json;
  }

  /** `originals` are the conversation's messages, by id. */
  fromJson(json: Json, originals: ReadonlyMap<unknown, BaseMessage>): BaseMessage {
    const known = this.#asMessage.get(json);
    if (known) return known;
    const original = json.id === undefined ? undefined : originals.get(json.id);
    const isUnchanged = original && stringifyJson(this.toJson(original)) === stringifyJson(json);
    const message = isUnchanged ? original : fromJson(json, original);
    this.#asMessage.set(json, message);
    return message;
  }
}
