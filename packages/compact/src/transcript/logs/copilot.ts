import { asObject, asObjects, asString, isObject, type Json } from "../../json.js";
import { messagesOf, type ToolResult, type Turn } from "./turns.js";

export function isCopilotLine(line: Json): boolean {
  return (line.type === "session.start" || line.type === "user.message") && isObject(line.data);
}

/** The conversation in Copilot CLI's `events.jsonl`, without its sub-agents' own steps. */
export function readCopilotLog(lines: readonly Json[]): Json {
  const events = lines
    .map(({ type, data, agentId, timestamp }) => ({ type, data: asObject(data), agentId, timestamp }))
    .filter(({ data, agentId }) => !data.parentToolCallId && !agentId);
  const results = new Map<unknown, ToolResult>();
  for (const { type, data } of events) {
    if (type !== "tool.execution_complete") continue;
    const text = asString(asObject(data.result).content ?? asObject(data.error).message);
    results.set(data.toolCallId, { text, isError: data.success === false });
  }

  const turns = events.flatMap(({ type, data, timestamp }): Turn[] => {
    const texts = [asString(data.content)];
    if (type === "user.message" || type === "system.notification") return [{ role: "user", texts }];
    if (type !== "assistant.message") return [];
    const calls = asObjects(data.toolRequests).map((request) => ({
      id: asString(request.toolCallId),
      name: asString(request.name),
      // A patch comes as plain text, and a call's input must be an object.
      input: typeof request.arguments === "string" ? { input: request.arguments } : request.arguments,
      result: results.get(request.toolCallId),
    }));
    return [{ role: "assistant", texts, calls, timestamp }];
  });
  const system = asString(events.findLast(({ type }) => type === "system.message")?.data.content);
  return { ...(system && { system }), messages: messagesOf(turns) };
}
