import { asObjects, asString } from "../../json.js";
import type { ToolResult, Turn } from "./turns.js";

/** Reads the messages that Claude Code gives a mod. pith's Cline plugin sends the same shape. They hold only text. */
export function readModTurns(list: readonly unknown[]): Turn[] {
  const rows = asObjects(list);
  const results = new Map<unknown, ToolResult>();
  for (const { tool_use_id: id, text, isError, isFixed } of rows.flatMap(({ toolResults }) =>
    asObjects(toolResults),
  ))
    results.set(id, { text: asString(text), isError: isError === true, isFixed: isFixed === true });
  // Parallel calls each get a row, so all results but the last would look old. Protect them, since the model
  // has not seen them.
  const unseen = rows.slice(rows.findLastIndex(({ role }) => role === "assistant") + 1);
  for (const { tool_use_id: id } of unseen.slice(0, -1).flatMap(({ toolResults }) => asObjects(toolResults)))
    results.set(id, { ...(results.get(id) as ToolResult), isFixed: true });
  return rows.map(({ role, text, toolUses }) => ({
    role: role === "assistant" ? role : "user",
    texts: [asString(text)],
    calls: asObjects(toolUses).map(({ tool_use_id: id, tool, input }) => ({
      id: asString(id),
      name: asString(tool),
      input,
      result: results.get(id),
    })),
  }));
}
