import { asObject, asObjects, asString, type Json } from "../../json.js";
import { hasAttachment, hostText, messagesOf, type ToolResult, type Turn, textsIn } from "./turns.js";

export function isPiLine(line: Json): boolean {
  return line.type === "session" && typeof line.cwd === "string";
}

/** The current branch of a pi session, from before any summary that replaced it. */
export function readPiLog(lines: readonly Json[]): Json {
  const entries = lines.filter((line) => !isPiLine(line));
  const messages = currentBranch(entries).flatMap((entry): unknown[] => {
    if (entry.type === "custom_message") return [{ ...entry, role: "custom" }];
    if (entry.type === "branch_summary") return [{ ...entry, role: "branchSummary" }];
    return entry.type === "message" ? [entry.message] : [];
  });
  return { messages: messagesOf(readPiTurns(messages)) };
}

/** Entries form a tree, whose newest leaf is the last line. Version 1 has no ids, and is one branch. */
function currentBranch(entries: readonly Json[]): readonly Json[] {
  if (entries.at(-1)?.id === undefined) return entries;
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const branch = new Set<Json>();
  for (let entry = entries.at(-1); entry && !branch.has(entry); entry = byId.get(entry.parentId))
    branch.add(entry);
  return [...branch].reverse();
}

export function readPiTurns(list: readonly unknown[]): Turn[] {
  const messages = asObjects(list);
  const results = new Map<unknown, ToolResult>();
  for (const { role, toolCallId, content, isError } of messages) {
    if (role === "toolResult")
      results.set(toolCallId, {
        text: textsIn(content).join("\n"),
        isError: isError === true,
        isFixed: hasAttachment(content),
      });
  }
  return messages.flatMap((message) => turnOf(message, results));
}

function turnOf(message: Json, results: ReadonlyMap<unknown, ToolResult>): Turn[] {
  const { role, content } = message;
  switch (role) {
    case "user":
    case "assistant": {
      const calls = asObjects(content)
        .filter(({ type }) => type === "toolCall")
        .map((call) => ({
          id: asString(call.id),
          name: asString(call.name),
          input: asObject(call.arguments),
          result: results.get(call.id),
        }));
      return [{ role, texts: textsIn(content), calls, timestamp: message.timestamp }];
    }
    case "bashExecution":
      if (message.excludeFromContext) return [];
      return [
        { role: "user", texts: [hostText(`The user ran: ${message.command}\n${asString(message.output)}`)] },
      ];
    case "custom":
    case "hookMessage":
      return [{ role: "user", texts: textsIn(content).map(hostText) }];
    case "branchSummary":
    case "compactionSummary":
      return [{ role: "user", texts: [asString(message.summary)] }];
    default:
      return [];
  }
}
