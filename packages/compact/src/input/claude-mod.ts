import { asObjects, asString, type Json } from "../json.js";
import { messagesOf, type ToolResult } from "./turns.js";

/** The rows that Claude Code gives a mod. They hold no thinking and no images. */
export function readModMessages(list: readonly unknown[]): Json[] {
  const rows = asObjects(list);
  const results = new Map<unknown, ToolResult>();
  for (const { tool_use_id: id, text, isError } of rows.flatMap(({ toolResults }) => asObjects(toolResults)))
    results.set(id, { text: asString(text), isError: isError === true });
  return messagesOf(
    rows.map(({ role, text, toolUses }) => ({
      role: role === "assistant" ? role : "user",
      texts: [asString(text)],
      calls: asObjects(toolUses).map(({ tool_use_id: id, tool, input }) => ({
        id: asString(id),
        name: asString(tool),
        input,
        result: results.get(id),
      })),
    })),
  );
}
