import { asObject, asObjects, asString, isObject, type Json, stringsIn } from "../../json.js";
import { isHostText } from "../../session/words.js";
import { oneLine } from "../../text.js";
import { blocksOf } from "../formats/format.js";
import { withTime } from "./times.js";
import { INTERRUPTED } from "./turns.js";

export function isCodexLine(line: Json): boolean {
  return (line.type === "response_item" || line.type === "session_meta") && isObject(line.payload);
}

/** The history of a Codex log as a Responses request, from before any summary that replaced it. */
export function readCodexLog(lines: readonly Json[], notify: (notice: string) => void): Json {
  let instructions = "";
  const items: Json[] = [];
  let failures: string[] = [];
  for (const line of lines) {
    const payload = asObject(line.payload);
    if (line.type === "session_meta") {
      instructions = asString(asObject(payload.base_instructions).text ?? payload.base_instructions);
      const parent = asObject(payload.history_base).thread_id;
      if (parent)
        notify(
          `this log is a fork: the earlier history is in the log of its parent, ${parent}, and is not included`,
        );
    } else if (payload.type === "item_completed") {
      failures.push(...failureOf(asObject(payload.item)));
    } else if (line.type === "response_item" && payload.type !== "ghost_snapshot") {
      const isOutput = "output" in payload;
      const item = payload.type === "custom_tool_call_output" ? withFailures(payload, failures) : payload;
      items.push(withTime(item, line.timestamp));
      if (isOutput || payload.type === "custom_tool_call") failures = [];
    } else if (line.type === "compacted" && items.length === 0) {
      items.push(...asObjects(payload.replacement_history));
    } else if (payload.type === "thread_rolled_back") {
      dropTurns(items, Number(payload.num_turns));
    }
  }
  return { ...(instructions && { instructions }), input: answerInterrupted(items) };
}

function failureOf({ command, exit_code: code }: Json): string[] {
  if (typeof code !== "number" || code === 0) return [];
  return [`${oneLine(asString([command].flat().at(-1)), 80)}: exited with code ${code}`];
}

/** In code mode a script need not print a command's exit status, and only the log's own records have it. */
function withFailures(item: Json, failures: readonly string[]): Json {
  if (failures.length === 0 || stringsIn(item.output).some(([, text]) => text.includes('"exit_code"')))
    return item;
  const text = failures.join("\n");
  const output = Array.isArray(item.output)
    ? [...item.output, { type: "input_text", text }]
    : `${item.output}\n${text}`;
  return { ...item, output };
}

/** Codex adds messages of its own in the user's role, such as the note that a turn was interrupted. */
function isUserTurn({ role, content }: Json): boolean {
  return role === "user" && !blocksOf(content).every(({ text }) => isHostText(asString(text)));
}

function dropTurns(items: Json[], turns: number): void {
  for (let turn = 0; turn < turns; turn++) {
    const start = items.findLastIndex(isUserTurn);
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
