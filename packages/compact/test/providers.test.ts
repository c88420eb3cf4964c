// The providers' rules that go beyond pairing each call with its result.
import { compact, countTranscript, memoryStore, restore } from "@pith/compact";
import { describe, expect, test } from "vitest";
import { errands, filler, ledgerOf, listOf, messagesIn, reply } from "./sessions.js";
import { expectNoNewTurnPairs, expectValid } from "./validity.js";

const ask = (content = "Go.") => ({ role: "user", content });
const assistant = (...content) => ({ role: "assistant", content });
const answer = (id, content, more) => ask([{ type: "tool_result", tool_use_id: id, content, ...more }]);
const LONG = Array.from({ length: 900 }, (_, at) => `row ${at} is in order`).join("\n");

describe.each([
  ["thinned", filler(8)],
  ["folded", errands(60)],
])("when a transcript is %s", (stage, turns) => {
  const work = (format) => messagesIn(format, turns);

  async function fit(format, request) {
    const store = memoryStore();
    const { transcript, tokens } = await compact(request, { budget: 2000, store });
    expectValid(format, transcript);
    expectNoNewTurnPairs(transcript);
    expect(ledgerOf(transcript) !== undefined).toBe(stage === "folded");
    expect(countTranscript(transcript)).toBe(tokens);
    expect(await restore(transcript, { store })).toEqual(request);
    return listOf(transcript);
  }
  const fitClaude = (...messages) => fit("anthropic", { messages });
  const fitResponses = (...input) => fit("openai-responses", { input });

  test("a signed compaction block stays first and unchanged", async () => {
    const summary = assistant({ type: "compaction", content: "So far.", signature: "signed" });
    expect((await fitClaude(summary, ask(), ...work("anthropic")))[0]).toEqual(summary);
  });

  test("so does its form in AI SDK messages", async () => {
    const providerOptions = { anthropic: { type: "compaction", signature: "signed" } };
    const summary = assistant({ type: "text", text: "So far.", providerOptions });
    expect((await fit("ai-sdk", { messages: [summary, ask(), ...work("ai-sdk")] }))[0]).toEqual(summary);
  });

  test("what precedes a threshold block takes no room", async () => {
    const summary = assistant({ type: "compaction", content: "So far." });
    expect(await fitClaude(ask(LONG), summary, ask(), ...work("anthropic"))).toContainEqual(summary);
  });

  test("a later system message stays between the user and the assistant, and an expired one takes no room", async () => {
    const reminder = { role: "system", content: "A file changed." };
    const expired = { role: "system", content: LONG, clear_at: "next_user_message" };
    const said = assistant({ type: "tool_use", id: "a", name: "ls", input: {} });
    const messages = [
      ask(),
      reminder,
      said,
      answer("a", "ok"),
      expired,
      assistant({ type: "text", text: "Done." }),
    ];
    expect(await fitClaude(...messages, ask("More."), ...work("anthropic"))).toContainEqual(reminder);
  });

  test("a result that a script waits for is not cut, and the script stays", async () => {
    const caller = { type: "code_execution_20260120", tool_id: "script" };
    const query = (id) => ({ type: "tool_use", id, name: "query", input: {}, caller });
    const script = {
      type: "server_tool_use",
      id: "script",
      name: "code_execution",
      input: { code: "run()" },
    };
    const paused = [
      assistant(script, query("a")),
      answer("a", LONG),
      assistant(query("b")),
      answer("b", LONG),
    ];
    expect((await fitClaude(ask(), ...work("anthropic"), ...paused)).slice(-4)).toEqual(paused);
  });

  test("a call that is still running stays, for the result that will follow", async () => {
    const deploy = assistant({ type: "tool_use", id: "d", name: "deploy", input: {} });
    const messages = await fitClaude(
      ask(),
      deploy,
      answer("d", "started", { status: "running" }),
      ...work("anthropic"),
    );
    expect(messages).toContainEqual(deploy);
  });

  test("blank text blocks go", async () => {
    const messages = await fitClaude(
      ask(),
      ...work("anthropic"),
      assistant({ type: "text", text: "\n" }),
      ask("Well?"),
    );
    expect(messages.at(-1)).toEqual(ask("Well?"));
  });

  test("a result that the server is owed stays first", async () => {
    const owed = { type: "function_call_output", call_id: "earlier", output: LONG };
    const input = [owed, ...work("openai-responses")];
    const [first] = await fit("openai-responses", { previous_response_id: "resp_1", input });
    expect(first.call_id).toBe("earlier");
  });

  test("an async call stays, and so does the result of a call that is only referred to", async () => {
    const background = { type: "function_call", async: true, call_id: "bg", name: "deploy", arguments: "{}" };
    const notice = { type: "function_call_output", name: "notify", output: "Built." };
    const referred = [
      { type: "item_reference", id: "fc_9" },
      { type: "function_call_output", call_id: "c9", output: "New." },
    ];
    const items = await fitResponses(
      ask(),
      { id: "msg_1" },
      notice,
      ask(),
      background,
      ask(),
      ...work("openai-responses"),
      ...referred,
    );
    expect(items).toEqual(expect.arrayContaining([background, ...referred]));
  });

  test("a shell tool's output keeps its shape, and its failure", async () => {
    const outcome = { type: "exit", exit_code: 2 };
    const items = await fitResponses(
      ask(),
      { type: "shell_call", call_id: "s", action: { commands: ["make"] } },
      {
        type: "shell_call_output",
        call_id: "s",
        output: [{ stdout: LONG, stderr: "error: no rule for cart", outcome }],
      },
      ...work("openai-responses"),
    );
    expect(JSON.stringify(items)).toContain("no rule for cart");
  });

  test("a gateway's signed thinking goes, and reasoning_content is on every assistant message", async () => {
    const details = [
      { type: "reasoning.text", format: "anthropic-claude-v1", text: "Hm.", signature: "signed" },
    ];
    const withFields = (fields) => ({
      messages: [
        ask(),
        ...work("openai-chat").map((one) => (one.role === "tool" ? one : { ...one, ...fields })),
      ],
    });
    expect(
      JSON.stringify(await fit("openai-chat", withFields({ reasoning_details: details }))),
    ).not.toContain("signed");
    for (const message of await fit("openai-chat", withFields({ reasoning_content: "Hm." }))) {
      expect("reasoning_content" in message).toBe(message.role === "assistant");
    }
  });
});

test("old time reminders do not have to be kept", async () => {
  const reminder = { type: "current_time_reminder", current_time: "2026-01-01T00:00:00Z" };
  const input = [
    ask(),
    ...messagesIn("openai-responses", [reply("Hi.")]),
    ...Array(200).fill(reminder),
    ask(),
  ];
  expect((await compact({ input }, { budget: 1000, store: memoryStore() })).tokens).toBeLessThanOrEqual(1000);
});

test("a shell tool's output stays JSON in AI SDK messages", async () => {
  const ids = { toolCallId: "s", toolName: "shell" };
  const outcome = { type: "exit", exitCode: 0 };
  const output = { type: "json", value: { output: [{ stdout: LONG, stderr: "", outcome }] } };
  const messages = [
    ask(),
    assistant({ type: "tool-call", ...ids, input: { action: { commands: ["make"] } } }),
    { role: "tool", content: [{ type: "tool-result", ...ids, output }] },
  ];
  const { transcript } = await compact(messages, { budget: 1000, store: memoryStore() });
  expect(transcript[2].content[0].output).toEqual({
    type: "json",
    value: { output: [{ stdout: expect.stringContaining("left out"), stderr: "", outcome }] },
  });
});

describe("counting", () => {
  const base64 = Buffer.from(LONG).toString("base64");
  const sizeOf = (block) => countTranscript([assistant(block)]);
  const pdf = { type: "document", source: { type: "base64", data: base64 } };

  test.each([
    ["an MCP result that is a string", { type: "mcp_tool_result", tool_use_id: "m", content: LONG }],
    ["a text file in base64", { type: "file", mediaType: "text/plain", data: base64 }],
    ["a text file of ai 7", { type: "file", mediaType: "text/plain", data: { type: "text", text: LONG } }],
  ])("%s gives the size of its text", (_name, block) => {
    expect(sizeOf(block)).toBe(sizeOf({ type: "text", text: LONG }));
  });

  test("a fetched PDF or a recording gives the price of a document", () => {
    const content = { type: "web_fetch_result", content: pdf };
    expect(sizeOf({ type: "web_fetch_tool_result", tool_use_id: "f", content })).toBe(sizeOf(pdf));
    expect(countTranscript({ input: [ask([{ type: "input_audio", audio_url: base64 }])] })).toBe(sizeOf(pdf));
  });

  test("omitted thinking gives what its signature holds", () => {
    expect(sizeOf({ type: "thinking", thinking: "", signature: "s".repeat(16_000) })).toBe(3000 + 4);
  });

  test("an image with automatic detail gives its full size from gpt-5.5 on", () => {
    const sizeFor = (model) =>
      countTranscript({ model, input: [ask([{ type: "input_image", detail: "auto" }])] });
    expect([sizeFor("gpt-5.4"), sizeFor("gpt-5.5")]).toEqual([2500 + 4, 10_000 + 4]);
  });
});
