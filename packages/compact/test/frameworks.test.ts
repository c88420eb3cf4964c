// Each adapter, through its real framework and provider client, against the scripted model.
import { ChatAnthropic } from "@langchain/anthropic";
import { ChatOpenAI } from "@langchain/openai";
import * as agents from "@openai/agents";
import { compact, countTranscript, memoryStore } from "@pith/compact";
import { pithMiddleware } from "@pith/compact/langchain";
import { createInputFilter, recallTool } from "@pith/compact/openai-agents";
import { startScriptedModel } from "@pith/scripted-model";
import { AIMessage, createAgent, HumanMessage, ToolMessage, tool } from "langchain";
import { describe, expect, onTestFinished, test } from "vitest";
import { source } from "./sessions.js";
import { expectValid } from "./validity.js";

const REQUEST = "Find where the tax is rounded.";
const ANSWER = "The tax is rounded twice, so I will round it once.";
const WINDOW = { contextWindow: 16_000, replyTokens: 1000 };
const STEPS = 14;
const PATH = {
  type: "object",
  properties: { path: { type: "string" } },
  required: ["path"],
  additionalProperties: false,
};
const readFile = async ({ path }) => source(path.replace(".js", ""), 40);

/** Reads files until the window has been full, then recalls the first stretch that was left out. */
async function readingModel(steps = STEPS) {
  const model = await startScriptedModel(({ body }, index) => {
    if (index < steps) {
      const text = index === 0 ? ANSWER : undefined;
      return { text, calls: [{ name: "read_file", input: { path: `part${index}.js` } }] };
    }
    if (index > steps) return { text: "Done." };
    const [, id, from, to] = /pith recall (t\d+) (\d+)-(\d+)/.exec(JSON.stringify(body.messages));
    return { calls: [{ name: "recall", input: { id, from: Number(from), to: Number(to) } }] };
  });
  onTestFinished(() => model.close());
  return model;
}

function expectThinnedAndRecalled(format, { requests }) {
  const sent = requests.map(({ body }) => body.messages);
  let rewrites = 0;
  for (const [at, messages] of sent.entries()) {
    expectValid(format, { messages });
    expect(countTranscript(messages)).toBeLessThan(WINDOW.contextWindow - WINDOW.replyTokens);
    const earlier = sent[at - 1] ?? [];
    rewrites += Number(JSON.stringify(messages.slice(0, earlier.length)) !== JSON.stringify(earlier));
  }
  expect(rewrites).toBeGreaterThan(0);
  expect(rewrites).toBeLessThan(sent.length / 3);
  const last = sent.at(-1);
  expect(JSON.stringify(last)).toContain(REQUEST);
  expect(JSON.stringify(last)).toContain(ANSWER);
  expect(JSON.stringify(last.at(-1))).toMatch(/export function part\d/);
}

describe("LangChain", () => {
  const MODELS = {
    "openai-chat": ({ baseURL }) =>
      new ChatOpenAI({ model: "scripted", apiKey: "none", configuration: { baseURL } }),
    anthropic: ({ baseURL }) =>
      new ChatAnthropic({ model: "scripted", apiKey: "none", anthropicApiUrl: baseURL.replace("/v1", "") }),
  };
  const agentOf = (model) =>
    createAgent({
      model,
      systemPrompt: "You maintain a shop.",
      tools: [tool(readFile, { name: "read_file", description: "Reads a file", schema: PATH })],
      middleware: [pithMiddleware({ ...WINDOW, store: memoryStore() })],
    });

  test.each(Object.keys(MODELS))(
    "thins what goes to %s, and keeps the agent's own history whole",
    async (format) => {
      const model = await readingModel();
      const { messages } = await agentOf(MODELS[format](model)).invoke(
        { messages: [{ role: "user", content: REQUEST }] },
        { recursionLimit: 200 },
      );
      expectThinnedAndRecalled(format, model);
      expect(messages[2].content).toBe(await readFile({ path: "part0.js" }));
    },
  );

  test("cuts both copies of a large argument, drops stale thinking, and keeps threads apart", async () => {
    const model = await startScriptedModel(() => ({ text: "Done." }));
    onTestFinished(() => model.close());
    const agent = agentOf(MODELS.anthropic(model));
    const written = Array.from({ length: STEPS }, (_, index) => {
      const call = { id: `call${index}`, name: "write_file" };
      const input = { path: `part${index}.js`, content: source(`part${index}`, 40) };
      const thinking = { type: "thinking", thinking: "Perhaps.", signature: "signed" };
      return [
        new AIMessage({
          content: [thinking, { type: "tool_use", ...call, input }],
          tool_calls: [{ ...call, args: input }],
        }),
        new ToolMessage({ tool_call_id: call.id, content: "Written." }),
      ];
    });
    await agent.invoke({ messages: [new HumanMessage(REQUEST), ...written.flat()] });
    await agent.invoke({ messages: [new HumanMessage("Another thread.")] });

    const [first, second] = model.requests.map(({ body }) => body.messages);
    expectValid("anthropic", { messages: first });
    expect(countTranscript(first)).toBeLessThan(WINDOW.contextWindow / 2);
    expect(JSON.stringify(first)).not.toContain("signed");
    expect(second).toEqual([{ role: "user", content: "Another thread." }]);
  });
});

describe("the OpenAI Agents SDK", () => {
  agents.setTracingDisabled(true);

  async function run(model, session) {
    const store = memoryStore();
    const agent = new agents.Agent({
      name: "shop",
      model: "scripted",
      instructions: "You maintain a shop.",
      tools: [
        agents.tool({ name: "read_file", description: "Reads a file", parameters: PATH, execute: readFile }),
        recallTool(store),
      ],
    });
    const runner = new agents.Runner({
      modelProvider: new agents.OpenAIProvider({
        baseURL: model.baseURL,
        apiKey: "none",
        useResponses: false,
      }),
      callModelInputFilter: createInputFilter({ ...WINDOW, store }),
    });
    await runner.run(agent, REQUEST, { session, maxTurns: 200 });
    return () => runner.run(agent, "Thank you.", { session });
  }

  test("thins what goes to the model, and keeps the session whole", async () => {
    const model = await readingModel();
    const session = new agents.MemorySession();
    const goOn = await run(model, session);
    expectThinnedAndRecalled("openai-chat", model);
    await goOn();
    const stored = await session.getItems();
    expect(stored.filter(({ role }) => role === "user").map(({ content }) => content)).toEqual([
      REQUEST,
      "Thank you.",
    ]);
    const outputs = stored.filter(({ name, output }) => name === "read_file" && output);
    const files = Array.from({ length: STEPS }, (_, index) => readFile({ path: `part${index}.js` }));
    expect(outputs.map(({ output }) => output.text)).toEqual(await Promise.all(files));
  });

  test.each([6000, 700])("its items stay valid in %i tokens", async (budget) => {
    const steps = Array.from({ length: 30 }, (_, index) => {
      const call = { callId: `call${index}`, name: "read_file", status: "completed" };
      return [
        { type: "reasoning", content: [], providerData: { encryptedContent: "c2VjcmV0" } },
        { ...call, type: "function_call", arguments: JSON.stringify({ path: `part${index}.js` }) },
        { ...call, type: "function_call_result", output: { type: "text", text: source(`part${index}`, 20) } },
      ];
    });
    const picture = { type: "input_image", image: "https://example.com/till.png", detail: "low" };
    const request = { role: "user", content: [{ type: "input_text", text: REQUEST }, picture] };
    const { transcript, tokens } = await compact([request, ...steps.flat()], {
      budget,
      store: memoryStore(),
    });
    expect(tokens).toBeLessThanOrEqual(budget);
    expect(transcript[0]).toEqual(request);
    for (const item of transcript) agents.protocol.ModelItem.parse(item);
    const idsOf = (kind) => transcript.filter(({ type }) => type === kind).map(({ callId }) => callId);
    expect(idsOf("function_call_result")).toEqual(idsOf("function_call"));
  });
});
