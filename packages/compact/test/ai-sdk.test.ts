import { countTranscript, memoryStore } from "@pith/compact";
import { createPrepareStep, recallTool } from "@pith/compact/ai-sdk";
import * as ai6 from "ai";
import * as ai7 from "ai-validator";
import { describe, expect, test } from "vitest";
import { bash, filler, messagesIn, reply, user } from "./sessions.js";
import { expectValid } from "./validity.js";

const LOG = Array.from({ length: 900 }, (_, at) =>
  at === 450 ? "cart.c:7:3: error: taxRate undeclared" : `cc part${at}.o`,
).join("\n");

function setUp(options = {}) {
  const store = memoryStore();
  const outcomes = [];
  const onEvent = (event) => event.type === "CompactionOutcome" && outcomes.push(event);
  const prepareStep = createPrepareStep({
    contextWindow: 12_000,
    replyTokens: 1000,
    store,
    onEvent,
    ...options,
  });
  return { prepareStep, outcomes, recall: (request) => recallTool(store).execute(request) };
}

describe("prepareStep", () => {
  test("compacts at the high mark, and only appends in between", async () => {
    const { prepareStep, outcomes } = setUp({ lowMark: 0.2 });
    const turns = [user("Go."), ...filler(60)];
    let previous = [];
    for (let length = 1; length <= turns.length; length++) {
      const compactions = outcomes.length;
      const { messages } = await prepareStep({ messages: messagesIn("ai-sdk", turns.slice(0, length)) });
      expectValid("ai-sdk", { messages });
      expect(countTranscript(messages, { contextWindow: 12_000 })).toBeLessThan(11_000);
      if (outcomes.length === compactions) {
        expect(JSON.stringify(messages.slice(0, previous.length))).toBe(JSON.stringify(previous));
      }
      previous = messages;
    }
    expect(outcomes.length).toBeGreaterThan(2);
    expect(outcomes.length).toBeLessThan(15);
    for (const { beforeTokens, afterTokens } of outcomes)
      expect(afterTokens).toBeLessThan(beforeTokens * 0.75);
  });

  test("condenses a new shell result, which the recall tool brings back", async () => {
    const { prepareStep, recall } = setUp();
    const { messages } = await prepareStep({
      messages: messagesIn("ai-sdk", [user("Build."), reply("", bash("make", LOG, 2))]),
    });
    const { type, value } = messages.at(-1).content[0].output;
    expect(type).toBe("error-text");
    expect(value).toContain("taxRate undeclared");
    expect(value.length).toBeLessThan(LOG.length / 4);
    const [, id] = /pith recall (\w+)/.exec(value);
    expect(await recall({ id, from: 1, to: 900 })).toBe(LOG);
    expect(await recall({ id, words: "TAXRATE error" })).toMatch(/^451: cart.c/);
  });

  test("believes the provider when it counts more than the estimate", async () => {
    const { prepareStep, outcomes } = setUp();
    const turns = [user("Go."), ...filler(8)];
    await prepareStep({ messages: messagesIn("ai-sdk", turns.slice(0, -1)) });
    expect(outcomes).toHaveLength(0);
    await prepareStep({ messages: messagesIn("ai-sdk", turns), steps: [{ usage: { inputTokens: 9500 } }] });
    expect(outcomes).toHaveLength(1);
  });

  test.each([
    ["is far above any estimate", { usage: { inputTokens: 90_000 } }],
    [
      "sums a provider's own tool calls",
      { usage: { inputTokens: 9500 }, toolCalls: [{ providerExecuted: true }] },
    ],
  ])("does not believe usage that %s", async (_name, step) => {
    const { prepareStep, outcomes } = setUp();
    const turns = [user("Go."), ...filler(8)];
    await prepareStep({ messages: messagesIn("ai-sdk", turns.slice(0, -1)) });
    await prepareStep({ messages: messagesIn("ai-sdk", turns), steps: [step] });
    expect(outcomes).toHaveLength(0);
  });

  test.each([
    [6, ai6, "v3"],
    [7, ai7, "v4"],
  ])(
    "in a loop of ai %i, changes the past only when it compacts",
    async (_version, sdk, specificationVersion) => {
      const prompts = [];
      const doGenerate = async ({ prompt }) => {
        const step = prompts.push(prompt.map((message) => JSON.stringify(message)));
        const input = JSON.stringify({ page: step });
        return {
          warnings: [],
          finishReason: { unified: "tool-calls" },
          usage: { inputTokens: {}, outputTokens: {} },
          content: [{ type: "tool-call", toolCallId: `c${step}`, toolName: "fetch", input }],
        };
      };
      const execute = ({ page }) => `Page ${page} has nothing of note. `.repeat(90);
      const tools = { fetch: { inputSchema: sdk.jsonSchema({ type: "object" }), execute } };
      const { prepareStep, outcomes } = setUp({ tools });
      const model = { specificationVersion, provider: "test", modelId: "any", supportedUrls: {}, doGenerate };
      await sdk.generateText({ model, tools, prompt: "Go.", stopWhen: sdk.stepCountIs(20), prepareStep });

      const rewrites = prompts.filter((prompt, step) =>
        prompts[step - 1]?.some((sent, at) => sent !== prompt[at]),
      );
      expect(outcomes.length).toBeGreaterThan(0);
      expect(rewrites).toHaveLength(outcomes.length);
      expect(prompts.at(-1)).toHaveLength(39);
    },
  );

  test("starts afresh when it is given another conversation", async () => {
    const { prepareStep } = setUp();
    await prepareStep({ messages: messagesIn("ai-sdk", [user("One."), ...filler(30)]) });
    const messages = messagesIn("ai-sdk", [user("Two.")]);
    expect(await prepareStep({ messages })).toEqual({ messages });
  });

  test("goes on when the system text alone is above the low mark", async () => {
    const { prepareStep, outcomes } = setUp({ system: "rule ".repeat(3500) });
    await prepareStep({ messages: messagesIn("ai-sdk", [user("Go."), ...filler(30)]) });
    expect(outcomes).toMatchObject([{ strategy: "chunk_compress" }]);
  });
});

describe("the recall tool", () => {
  test("pages through a long text and a long line", async () => {
    const store = memoryStore();
    store.save("a1", `${"x".repeat(10_000)}\n${"y".repeat(20_000)}\n`);
    const recall = (request) => recallTool(store).execute({ id: "a1", ...request });
    expect(await recall({})).toMatch(/^x+\n\[more: from 2 to 2\]$/);
    expect(await recall({ from: 2 })).toMatch(/^y{16000}\n\[more: from 2 to 2, column 16000\]$/);
    expect(await recall({ from: 2, column: 16_000 })).toBe("y".repeat(4000));
  });

  test("says when an id is unknown", async () => {
    expect(await setUp().recall({ id: "nope" })).toContain("Nothing is stored");
  });
});
