// Converts LangChain's messages to plain JSON, and back.
import { AIMessage, type BaseMessage, HumanMessage, SystemMessage, ToolMessage } from "langchain";
import { type Json, stringifyJson } from "../json.js";

function toJson(message: BaseMessage): Json {
  const { id, content } = message;
  if (ToolMessage.isInstance(message)) {
    return { id, role: "tool", content, tool_call_id: message.tool_call_id, status: message.status };
  }
  if (AIMessage.isInstance(message))
    return { id, role: "assistant", content, tool_calls: message.tool_calls };
  return { id, role: SystemMessage.isInstance(message) ? "system" : "user", content };
}

/** pith changes only a message's content. Its other fields hold ids and signatures that a provider wants back. */
function fromJson(json: Json, original: BaseMessage | undefined): BaseMessage {
  const { role, ...own } = json;
  const { name, additional_kwargs, response_metadata, artifact } = Object(original);
  const fields = Object({ name, additional_kwargs, response_metadata, ...own });
  if (role === "tool") return new ToolMessage({ ...fields, artifact });
  if (role === "assistant") return new AIMessage(fields);
  return role === "system" ? new SystemMessage(fields) : new HumanMessage(fields);
}

/** Converts each message only once. If pith did not change a message, the caller gets the same object back. */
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
