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
  ["saving the records as one list", `[${CLAUDE_LOG.trim().replaceAll("\n", ",")}]`],
  ["two records on one line", CLAUDE_LOG.replace("}\n", "}")],
])("%s changes nothing", (_name, variant) => {
  expect(parseTranscript(variant)).toEqual(parseTranscript(CLAUDE_LOG));
});

test("a half-written last line is left out, with a notice", () => {
  const { transcript, notices } = parseTranscript(`${CLAUDE_LOG}{"type":"user","mess`);
  expect(transcript).toEqual(parseTranscript(CLAUDE_LOG).transcript);
  expect(notices).toEqual(["line 13 is unfinished, and was left out"]);
});

test("a Claude Code log keeps what was typed during a turn, marks the host's text and drops blank blocks", () => {
  const attachment = { type: "queued_command", prompt: "Keep the migrations." };
  const { transcript } = parseTranscript(
    jsonl([
      line("1", null, "user", "Clean up."),
      line("2", "1", "user", "How to clean up well.", { isMeta: true }),
      line("3", "2", "assistant", [text("\n\n"), text("Starting.")]),
      { uuid: "4", parentUuid: "3", type: "attachment", attachment },
    ]),
  );
  expect(transcript.messages.map(({ content }) => content)).toEqual([
    [text("Clean up.")],
    [text("<system-reminder>\nHow to clean up well.\n</system-reminder>")],
    [text("Starting.")],
    [text("Keep the migrations.")],
  ]);
});

describe("a Codex log", () => {
  const item = (payload) => ({ type: "response_item", payload });
  const event = (payload) => ({ type: "event_msg", payload });
  const prompt = (content) => item({ role: "user", content });

  test("counts only the user's own turns in a rollback", () => {
    const aborted = prompt("<turn_aborted>\nInterrupted.\n</turn_aborted>");
    const rollback = event({ type: "thread_rolled_back", num_turns: 1 });
    const { transcript } = parseTranscript(jsonl([prompt("Build."), prompt("Drop it."), aborted, rollback]));
    expect(transcript.input).toEqual([{ role: "user", content: "Build." }]);
  });

  test("that is a fork names its parent", () => {
    const meta = { type: "session_meta", payload: { history_base: { thread_id: "thread-7" } } };
    expect(parseTranscript(jsonl([meta, prompt("Go on.")])).notices).toEqual([
      expect.stringContaining("thread-7"),
    ]);
  });

  test("gives a script's output the exit status that it did not print", () => {
    const { transcript } = parseTranscript(
      jsonl([
        item({ type: "custom_tool_call", call_id: "a", name: "exec", input: "" }),
        event({ type: "item_completed", item: { command: ["sh", "-lc", "make"], exit_code: 2 } }),
        item({ type: "custom_tool_call_output", call_id: "a", output: "no rule" }),
      ]),
    );
    expect(transcript.input[1].output).toBe("no rule\nmake: exited with code 2");
  });
});

describe("other hosts' logs give the same conversation:", () => {
  const input = { command: "ls" };
  const piMessage = (id, parentId, message) => ({ type: "message", id, parentId, message });
  const geminiStart = { sessionId: "s", projectHash: "p" };
  const geminiAsk = { id: "1", type: "user", content: [{ text: "List." }] };
  const geminiCall = { id: "a", name: "Bash", args: input };
  const geminiResult = [{ functionResponse: { response: { output: "a.js" } } }];
  const geminiReply = {
    id: "2",
    type: "gemini",
    content: "Listing.",
    toolCalls: [{ ...geminiCall, status: "success", result: geminiResult }],
  };

  test.each([
    [
      "pi",
      jsonl([
        { type: "session", version: 3, id: "s", cwd: "/shop" },
        piMessage("1", null, { role: "user", content: "List." }),
        piMessage("2", "1", { role: "assistant", content: [text("An abandoned reply.")] }),
        piMessage("3", "1", {
          role: "assistant",
          content: [text("Listing."), { type: "toolCall", id: "a", name: "Bash", arguments: input }],
        }),
        piMessage("4", "3", { role: "toolResult", toolCallId: "a", content: [text("a.js")], isError: false }),
        { type: "compaction", id: "5", parentId: "4", summary: "A summary." },
      ]),
    ],
    [
      "opencode",
      JSON.stringify({
        info: { id: "s" },
        messages: [
          { info: { role: "user" }, parts: [text("List.")] },
          {
            info: { role: "assistant" },
            parts: [
              { type: "reasoning", text: "Hm." },
              text("Listing."),
              {
                type: "tool",
                callID: "a",
                tool: "Bash",
                state: { input, output: "a.js", metadata: { exit: 0 } },
              },
            ],
          },
        ],
      }),
    ],
    [
      "gemini",
      JSON.stringify({ ...geminiStart, messages: [geminiAsk, geminiReply, { type: "info" }] }, null, 2),
    ],
    [
      "gemini",
      jsonl([
        geminiStart,
        geminiAsk,
        { ...geminiReply, toolCalls: [geminiCall] },
        geminiReply,
        { id: "3", type: "user", content: "Taken back." },
        { $rewindTo: "3" },
      ]),
    ],
    [
      "copilot",
      jsonl([
        { type: "session.start", data: {} },
        { type: "user.message", data: { content: "List.", transformedContent: "At noon: List." } },
        {
          type: "assistant.message",
          data: { content: "Listing.", toolRequests: [{ toolCallId: "a", name: "Bash", arguments: input }] },
        },
        { type: "assistant.message", data: { content: "A sub-agent's reply.", parentToolCallId: "a" } },
        {
          type: "tool.execution_complete",
          data: { toolCallId: "a", success: true, result: { content: "a.js" } },
        },
      ]),
    ],
  ])("%s", (host, log) => {
    const { transcript, source } = parseTranscript(log);
    expect(source).toBe(host);
    expect(transcript.messages).toEqual([
      { role: "user", content: [text("List.")] },
      { role: "assistant", content: [text("Listing."), use("a")] },
      { role: "user", content: [{ ...result("a"), is_error: false }] },
    ]);
  });
});

describe("what is not a transcript", () => {
  const hi = '{"role": "user", "content": "hi"}';
  const deep = `{"role": "user", "content": "hi", "extra": ${"[".repeat(20_000)}${"]".repeat(20_000)}}`;

  test.each([
    ["", "the file is empty"],
    [`[\n  ${hi},\n  {"role": user}\n]`, "line 3, column 12: malformed JSON"],
    [`[\n  ${hi}`, /line 2, column \d+: malformed JSON/],
    [`${hi}\n{"role"\n${hi}`, /line 2, column \d+: malformed JSON/],
    [`${hi}\n${hi},\n`, /line 2, column \d+: malformed JSON/],
    [`{"messages": [${hi}, ${deep}]}`, "messages[1] is nested more than 200 levels deep"],
    [`${hi}\n${deep}\n`, "line 2 is nested more than 200 levels deep"],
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
  ])("case %# is refused with its place and cause", (file, message) => {
    expect(() => countTranscript(parseTranscript(file).transcript)).toThrow(message);
  });
});
