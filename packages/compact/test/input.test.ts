import { countTranscript, parseTranscript } from "@pith/compact";
import { describe, expect, test } from "vitest";
import { expectValid } from "./validity.js";

const jsonl = (lines) => lines.map((line) => `${JSON.stringify(line)}\n`).join("");
const text = (words) => ({ type: "text", text: words });
const use = (id) => ({ type: "tool_use", id, name: "Bash", input: { command: "ls" } });
const result = (id) => ({ type: "tool_result", tool_use_id: id, content: "a.js" });
const line = (uuid, parentUuid, type, content, { id, ...rest } = {}) => ({
  uuid,
  parentUuid,
  type,
  message: { role: type, id, content },
  ...rest,
});

const CLAUDE_LOG = jsonl([
  { type: "file-history-snapshot" },
  line("1", null, "user", "List both."),
  line("2", "1", "assistant", [use("a")], { id: "m1" }),
  line("3", "2", "assistant", [use("b")], { id: "m1" }),
  line("4", "2", "user", [result("a")], { toolUseResult: "a side copy" }),
  line("5", "3", "user", [result("b")]),
  line("6", "5", "user", "A prompt that was taken back."),
  line("7", null, "user", "A sub-agent's prompt.", { isSidechain: true }),
  line("8", "5", "assistant", [use("c")], { id: "m2" }),
  { uuid: "9", parentUuid: null, logicalParentUuid: "8", type: "system", subtype: "compact_boundary" },
  line("10", "9", "user", "A summary.", { isCompactSummary: true }),
  line("11", "10", "user", "Go on."),
]);

test("a Claude Code log gives the current branch, from before its own summary", () => {
  const { transcript, source } = parseTranscript(CLAUDE_LOG);
  expect(source).toBe("claude-code");
  expectValid("anthropic", transcript);
  expect(transcript.messages.map(({ content }) => content)).toEqual([
    [text("List both.")],
    [use("a"), use("b")],
    [result("a"), result("b")],
    [use("c")],
    [expect.objectContaining({ tool_use_id: "c", is_error: true })],
    [text("Go on.")],
  ]);
});

test("a Codex log gives its instructions and items, less the turns that were rolled back", () => {
  const prompt = (words) => ({
    type: "message",
    role: "user",
    content: [{ type: "input_text", text: words }],
  });
  const item = (payload) => ({ type: "response_item", payload });
  const call = { type: "function_call", call_id: "a", name: "shell", arguments: "{}" };
  const log = jsonl([
    { type: "session_meta", payload: { base_instructions: { text: "Be brief." } } },
    item(prompt("List.")),
    { type: "event_msg", payload: { type: "user_message", message: "List." } },
    item(call),
    item(prompt("Taken back.")),
    { type: "event_msg", payload: { type: "thread_rolled_back", num_turns: 1 } },
    { type: "compacted", payload: { message: "A summary." } },
    item(prompt("Go on.")),
  ]);
  expect(parseTranscript(log).transcript).toEqual({
    instructions: "Be brief.",
    input: [
      prompt("List."),
      call,
      expect.objectContaining({ type: "function_call_output", call_id: "a" }),
      prompt("Go on."),
    ],
  });
});

test.each([
  ["a BOM", `\uFEFF${CLAUDE_LOG}`],
  ["CRLF", CLAUDE_LOG.replaceAll("\n", "\r\n")],
  ["blank lines", `\n${CLAUDE_LOG.replaceAll("\n", "\n \n")}`],
  ["a half-written last line", `${CLAUDE_LOG}{"type":"user","mess`],
])("%s changes nothing", (_name, variant) => {
  expect(parseTranscript(variant)).toEqual(parseTranscript(CLAUDE_LOG));
});

describe("what is not a transcript", () => {
  const hi = '{"role": "user", "content": "hi"}';

  test.each([
    ["", "the file is empty"],
    [`[\n  ${hi},\n  {"role": user}\n]`, "line 3, column 12: malformed JSON"],
    [`[\n  ${hi}`, /line 2, column \d+: malformed JSON/],
    [`${hi}\n{"role"\n${hi}`, /line 2, column \d+: malformed JSON/],
    ['{"contents": []}', "the top level has the fields contents"],
    [`{"messages": [${hi}, 3]}`, "messages[1] is not an object"],
    ['[{"role": "model", "parts": []}]', '[0] has the unknown role "model"'],
    ['[{"role": "user", "parts": []}]', '[0] has no "content"'],
    ['[{"name": "a"}]', '[0] has no "role"'],
    ['[{"role": "tool", "content": "ok"}]', "[0] has a tool call or result with no id"],
    [
      `[{"role": "assistant", "content": [${JSON.stringify(use("a"))}]}, {"role": "tool", "tool_call_id": "a"}]`,
      "mixed formats: [0] is anthropic, but [1] is openai-chat",
    ],
  ])("%s is refused with its place and cause", (file, message) => {
    expect(() => countTranscript(parseTranscript(file).transcript)).toThrow(message);
  });
});
