import { asObject, asObjects, asString, type Json, stringField, stringifyJson } from "../../json.js";
import { messagesOf, type ToolCall, type Turn, textsIn } from "./turns.js";

/** Matches the log's first record. In an older log that is the only record, and holds the messages. */
export function isGeminiLine(line: Json): boolean {
  return typeof line.sessionId === "string" && typeof line.projectHash === "string";
}

/** The conversation of a Gemini CLI log, without the messages that the user rewound. */
export function readGeminiLog(lines: readonly Json[]): Json {
  const turns = currentMessages(lines).flatMap(({ type, content, toolCalls, timestamp }): Turn[] => {
    if (type !== "user" && type !== "gemini") return [];
    return [
      {
        role: type === "user" ? "user" : "assistant",
        texts: textsIn(content),
        calls: asObjects(toolCalls).map(callOf),
        timestamp,
      },
    ];
  });
  return { messages: messagesOf(turns) };
}

/** The log only grows: a message is written again to change it, and other records remove messages. */
function currentMessages(lines: readonly Json[]): Json[] {
  let messages = new Map<unknown, Json>();
  for (const line of lines) {
    const all = line.messages ?? asObject(line.$set).messages;
    if (Array.isArray(all))
      messages = new Map(asObjects(all).map((message) => [message.id ?? message, message]));
    if (line.id !== undefined && line.type !== undefined) messages.set(line.id, line);
    if (line.$rewindTo !== undefined) {
      const ids = [...messages.keys()];
      for (const id of ids.slice(Math.max(0, ids.indexOf(line.$rewindTo)))) messages.delete(id);
    }
    for (const id of [asObject(line.$patch).removeIds].flat()) messages.delete(id);
  }
  return [...messages.values()];
}

function callOf({ id, name, args, result, status }: Json): ToolCall {
  const texts = asObjects([result].flat()).flatMap((part) => {
    if (!part.functionResponse) return textsIn(part);
    const response = asObject(asObject(part.functionResponse).response);
    return stringField(response, "output", "error") ?? stringifyJson(response);
  });
  const text = texts.join("\n");
  const isError = status !== "success" || /^Exit Code: [1-9]/m.test(text.slice(-200));
  return {
    id: asString(id),
    name: asString(name),
    input: args,
    result: result ? { text, isError } : undefined,
  };
}
