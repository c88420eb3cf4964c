/** Turns the messages that pi and OpenCode keep into Anthropic's format, which the ledger is built from. */
import * as z from "zod/mini";
import { matches } from "../schema.js";
import { TextBlock } from "./blocks.js";

export interface Message {
  readonly role: "user" | "assistant";
  readonly content: readonly object[];
}

const Role = z.enum(["user", "assistant"]);
const Parts = z.array(z.unknown());
const Input = z.record(z.string(), z.unknown());

/** The items that have this shape. Images, thinking and the hosts' bookkeeping have none that is asked for. */
function filterBySchema<Schema extends z.ZodMiniType>(
  schema: Schema,
  items: readonly unknown[],
): z.input<Schema>[] {
  return items.filter((item) => matches(schema, item));
}

function textOf(content: unknown): string {
  if (!Array.isArray(content)) return typeof content === "string" ? content : JSON.stringify(content ?? "");
  return filterBySchema(TextBlock, content)
    .map(({ text }) => text)
    .join("\n");
}

function toMessages(role: Message["role"], content: unknown, calls: readonly object[]): Message[] {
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

const PiMessage = z.object({ role: Role, content: z.union([z.string(), Parts]) });
const PiCall = z.object({ type: z.literal("toolCall"), id: z.string(), name: z.string(), arguments: Input });
const PiResult = z.object({ toolCallId: z.string(), content: Parts, isError: z.boolean() });

export function fromPi(message: unknown): Message[] {
  if (matches(PiResult, message)) return [result(message.toolCallId, message.content, message.isError)];
  if (!matches(PiMessage, message)) return [];
  const calls = filterBySchema(PiCall, [message.content].flat()).map((part) =>
    call(part.id, part.name, part.arguments),
  );
  return toMessages(message.role, message.content, calls);
}

const V1Message = z.object({ info: z.object({ role: Role }), parts: Parts });
const V1Tool = z.object({
  callID: z.string(),
  tool: z.string(),
  state: z.object({
    input: Input,
    output: z.optional(z.string()),
    error: z.optional(z.string()),
    metadata: z.optional(z.object({ exit: z.nullish(z.number()) })),
  }),
});

const V2Message = z.object({ role: z.string(), content: Parts });
const V2Call = z.object({ type: z.literal("tool-call"), id: z.string(), name: z.string(), input: Input });
const V2Result = z.object({
  type: z.literal("tool-result"),
  id: z.string(),
  result: z.object({ type: z.string(), value: z.unknown() }),
});
const V2_FAILURE = /\nExited with code [1-9]\d*$/;

export function fromOpenCode(message: unknown): Message[] {
  if (matches(V1Message, message)) {
    const tools = filterBySchema(V1Tool, message.parts);
    const calls = tools.map(({ callID, tool, state }) => call(callID, tool, state.input));
    const results = tools.map(({ callID, state }) =>
      result(
        callID,
        state.output ?? state.error,
        state.output === undefined || Boolean(state.metadata?.exit),
      ),
    );
    return [...toMessages(message.info.role, message.parts, calls), ...results];
  }
  if (!matches(V2Message, message)) return [];
  const { role, content } = message;
  const calls = filterBySchema(V2Call, content).map(({ id, name, input }) => call(id, name, input));
  const results = filterBySchema(V2Result, content).map(({ id, result: { type, value } }) =>
    result(id, value, type === "error" || V2_FAILURE.test(textOf(value))),
  );
  return [...(matches(Role, role) ? toMessages(role, content, calls) : []), ...results];
}
