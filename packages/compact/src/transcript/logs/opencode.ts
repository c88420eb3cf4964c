import {
  asObject,
  asObjects,
  asString,
  isObject,
  type Json,
  stringField,
  stringifyJson,
} from "../../json.js";
import { hasAttachment, hostText, type ToolCall, type ToolResult, type Turn, textsIn } from "./turns.js";

/** Version 2 states a command's status only at the end of its output. */
const FAILED_COMMAND = /\nExited with code [1-9]\d*$/;

/** What `opencode export` prints. */
export function isOpenCodeExport(value: Json): boolean {
  return isObject(value.info) && Array.isArray(value.messages);
}

/** A stored message keeps a call and its result in one part. In a request, version 2 has a message for the results. */
export function readOpenCodeTurns(list: readonly unknown[]): Turn[] {
  const messages = asObjects(list);
  const results = new Map<unknown, ToolResult>();
  for (const { type, id, result } of messages.flatMap(({ content }) => asObjects(content))) {
    if (type === "tool-result") results.set(id, sentResult(asObject(result)));
  }
  return messages.flatMap((message): Turn[] => {
    const role = asObject(message.info).role ?? message.role ?? message.type;
    if (role !== "user" && role !== "assistant") return [];
    const parts = asObjects(message.parts ?? message.content ?? [{ text: message.text }]);
    const texts = parts.flatMap((part) => (part.synthetic ? textsIn(part).map(hostText) : textsIn(part)));
    const timestamp = asObject(asObject(message.info).time ?? message.time).created;
    return [{ role, texts, calls: parts.flatMap((part) => callOf(part, results)), timestamp }];
  });
}

function callOf(part: Json, results: ReadonlyMap<unknown, ToolResult>): ToolCall[] {
  if (part.type === "tool-call") {
    return [
      { id: asString(part.id), name: asString(part.name), input: part.input, result: results.get(part.id) },
    ];
  }
  if (part.type !== "tool") return [];
  const state = asObject(part.state);
  return [
    {
      id: asString(part.callID ?? part.id),
      name: asString(part.tool ?? part.name),
      input: state.input,
      result: storedResult(state),
    },
  ];
}

function storedResult(state: Json): ToolResult | undefined {
  const output = state.content ? textsIn(state.content).join("\n") : stringField(state, "output");
  const text = output ?? stringField(state, "error") ?? stringField(asObject(state.error), "message");
  if (text === undefined) return undefined;
  const exit = Number(asObject(state.metadata).exit);
  return {
    text: exit ? `Exit code ${exit}\n${text}` : text,
    isError: output === undefined || Boolean(exit),
    isFixed: output === undefined,
  };
}

function sentResult({ type, value = "" }: Json): ToolResult {
  const text = isObject(value) ? stringifyJson(value) : textsIn(value).join("\n");
  return {
    text,
    isError: type === "error" || FAILED_COMMAND.test(text),
    isFixed: type === "error" || (type === "content" && hasAttachment(value)),
  };
}
