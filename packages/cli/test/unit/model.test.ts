import { startScriptedModel } from "@pith/scripted-model";
import { generateText } from "ai";
import { expect, onTestFinished, test } from "vitest";
import { resolveModel } from "../../src/model.js";

test.each([
  ["openai:llama3:8b", "/v1/chat/completions", "llama3:8b"],
  ["anthropic:claude-haiku-4-5", "/v1/messages", "claude-haiku-4-5"],
])("%s reaches its endpoint", async (option, path, name) => {
  const server = await startScriptedModel([{ text: "hello" }]);
  onTestFinished(server.close);
  const { text } = await generateText({ model: await resolveModel(option, server.env), prompt: "hi" });
  expect(text).toBe("hello");
  expect(server.requests).toMatchObject([{ path, body: { model: name } }]);
});

test("a recent OpenAI model is asked through Responses, and nothing is stored there", async () => {
  const server = await startScriptedModel([{ status: 400 }]);
  onTestFinished(server.close);
  const model = await resolveModel("openai:gpt-5.6", server.env);
  await expect(generateText({ model, prompt: "hi" })).rejects.toThrow();
  expect(server.requests).toMatchObject([{ path: "/v1/responses", body: { store: false } }]);
});

test.each([
  ["gpt-5", "expected anthropic:NAME"],
  ["anthropic:claude", "needs ANTHROPIC_API_KEY"],
  ["openai:gpt-5", "needs OPENAI_API_KEY"],
])("%s with nothing set says what is missing", async (option, message) => {
  await expect(resolveModel(option, {})).rejects.toThrow(message);
});
