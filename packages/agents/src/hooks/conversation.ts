/** Turns the messages that pi and OpenCode keep into Anthropic's format, which the ledger is built from. */
import * as v from "valibot";
import { TextBlock } from "./plugin.js";

export interface Message {
  readonly role: "user" | "assistant";
  readonly content: readonly object[];
}

const Role = v.picklist(["user", "assistant"]);
const Parts = v.array(v.unknown());
const Input = v.record(v.string(), v.unknown());

/** The items that have this shape. Images, thinking and the hosts' bookkeeping have none that is asked for. */
function only<Schema extends v.GenericSchema>(
  schema: Schema,
  items: readonly unknown[],
): v.InferInput<Schema>[] {
  return items.filter((item) => v.is(schema, item));
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : JSON.stringify(content ?? "");
  return only(TextBlock, content)
    .map(({ text }) => text)
    .join("\n");
}

function said(role: Message["role"], content: unknown, calls: readonly object[]): Message[] {
  const text = textOf(content);
  const blocks = text ? [{ type: "text", text }, ...calls] : calls;
  return blocks.length > 0 ? [{ role, content: blocks }] : [];
}

function call(id: string, name: string, input: object): object {
  return { type: "tool_use", id, name, input };
}

function result(id: string, content: unknown, isError: boolean): Message {
  const block = { type: "tool_result", tool_use_id: id, content: textOf(content), is_error: isError };
  return { role: "user", content: [block] };
}

const PiMessage = v.object({ role: Role, content: v.union([v.string(), Parts]) });
const PiCall = v.object({ type: v.literal("toolCall"), id: v.string(), name: v.string(), arguments: Input });
const PiResult = v.object({ toolCallId: v.string(), content: Parts, isError: v.boolean() });

export function fromPi(message: unknown): Message[] {
  if (v.is(PiResult, message)) return [result(message.toolCallId, message.content, message.isError)];
  if (!v.is(PiMessage, message)) return [];
  const calls = only(PiCall, [message.content].flat()).map((part) =>
    call(part.id, part.name, part.arguments),
  );
  return said(message.role, message.content, calls);
}

const V1Message = v.object({ info: v.object({ role: Role }), parts: Parts });
const V1Tool = v.object({
  callID: v.string(),
  tool: v.string(),
  state: v.object({
    input: Input,
    output: v.optional(v.string()),
    error: v.optional(v.string()),
    metadata: v.optional(v.object({ exit: v.nullish(v.number()) })),
  }),
});

const V2Message = v.object({ role: v.string(), content: Parts });
const V2Call = v.object({ type: v.literal("tool-call"), id: v.string(), name: v.string(), input: Input });
const V2Result = v.object({
  type: v.literal("tool-result"),
  id: v.string(),
  result: v.object({ type: v.string(), value: v.unknown() }),
});
const V2_FAILURE = /\nExited with code [1-9]\d*$/;

export function fromOpenCode(message: unknown): Message[] {
  if (v.is(V1Message, message)) {
    const tools = only(V1Tool, message.parts);
    const calls = tools.map(({ callID, tool, state }) => call(callID, tool, state.input));
    const results = tools.map(({ callID, state }) =>
      result(
        callID,
        state.output ?? state.error,
        state.output === undefined || Boolean(state.metadata?.exit),
      ),
    );
    return [...said(message.info.role, message.parts, calls), ...results];
  }
  if (!v.is(V2Message, message)) return [];
  const { role, content } = message;
  const calls = only(V2Call, content).map(({ id, name, input }) => call(id, name, input));
  const results = only(V2Result, content).map(({ id, result: { type, value } }) =>
    result(id, value, type === "error" || V2_FAILURE.test(textOf(value))),
  );
  return [...(v.is(Role, role) ? said(role, content, calls) : []), ...results];
}
