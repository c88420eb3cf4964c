import { asObject, asObjects, asString, isObject, type Json } from "../json.js";
import { INTERRUPTED } from "./interrupted.js";

export function isCodexLine(line: Json): boolean {
  return (line.type === "response_item" || line.type === "session_meta") && isObject(line.payload);
}

/** The history of a Codex log as a Responses request, from before any summary that replaced it. */
export function readCodexLog(lines: readonly Json[]): Json {
  let instructions = "";
  const items: Json[] = [];
  for (const line of lines) {
    const payload = asObject(line.payload);
    if (line.type === "session_meta") {
      instructions = asString(asObject(payload.base_instructions).text ?? payload.base_instructions);
    } else if (line.type === "response_item" && payload.type !== "ghost_snapshot") {
      items.push(payload);
    } else if (line.type === "compacted" && items.length === 0) {
      items.push(...asObjects(payload.replacement_history));
    } else if (payload.type === "thread_rolled_back") {
      dropTurns(items, Number(payload.num_turns));
    }
  }
  return { ...(instructions && { instructions }), input: answerInterrupted(items) };
}

function dropTurns(items: Json[], turns: number): void {
  for (let turn = 0; turn < turns; turn++) {
    const start = items.findLastIndex((item) => item.role === "user");
    if (start < 0) return;
    items.length = start;
  }
}

function answerInterrupted(items: readonly Json[]): Json[] {
  const answered = new Set(items.filter((item) => "output" in item).map((item) => item.call_id));
  const lastPrompt = items.findLastIndex((item) => item.role === "user");
  return items.flatMap((item, position) => {
    const isCall = item.type === "function_call" || item.type === "custom_tool_call";
    if (!isCall || answered.has(item.call_id) || position > lastPrompt) return [item];
    return [item, { type: `${item.type}_output`, call_id: item.call_id, output: INTERRUPTED }];
  });
}
