// Each provider's rules, written from its documentation and apart from the code under test.
import { validateModelMessages } from "ai-validator";
import { expect } from "vitest";
import { listOf } from "./sessions.js";

const blocksOf = ({ content }) => (Array.isArray(content) ? content : [{ type: "text", text: content }]);

function checkChat(messages) {
  let open = new Set();
  for (const message of messages) {
    if (message.role === "tool") {
      expect(open.delete(message.tool_call_id)).toBe(true);
      continue;
    }
    expect([...open]).toEqual([]);
    expect(message.content || message.tool_calls?.length).toBeTruthy();
    open = new Set(message.tool_calls?.map(({ id }) => id));
    for (const call of message.tool_calls ?? []) JSON.parse(call.function.arguments);
  }
}

function checkResponses(items, request) {
  const open = new Set();
  const background = new Set();
  let mayAnswerServer = Boolean(request.previous_response_id);
  for (const [at, item] of items.entries()) {
    mayAnswerServer ||= item.type === "item_reference";
    if (item.type === "reasoning") expect(items[at + 1].phase ?? items[at + 1].call_id).toBeDefined();
    if (item.role === "user") expect([...open]).toEqual([]);
    if (item.type === "function_call") JSON.parse(item.arguments);
    if (item.type === "shell_call_output") {
      for (const run of item.output) expect(Object.keys(run).sort()).toEqual(["outcome", "stderr", "stdout"]);
    }
    if (item.type?.endsWith("_call")) (item.async ? background : open).add(item.call_id);
    if (item.type?.endsWith("_call_output") && item.call_id) {
      expect(open.delete(item.call_id) || background.delete(item.call_id) || mayAnswerServer).toBe(true);
    }
  }
}

function checkAnthropicOrder(messages) {
  const [opening] = blocksOf(messages[0]);
  if (opening.type !== "compaction") expect(messages[0].role).toBe("user");
  for (const [at, message] of messages.entries()) {
    expect(blocksOf(message).length).toBeGreaterThan(0);
    for (const block of blocksOf(message)) {
      if (block.type === "text") expect(block.text.trim()).not.toBe("");
      if (block.type === "compaction" && block.signature) expect(block).toBe(opening);
    }
    if (message.role !== "system") continue;
    expect(messages[at - 1].role).not.toBe("assistant");
    expect(messages[at + 1]?.role).not.toBe("user");
  }
  expect(messages.flatMap(blocksOf).filter((block) => block.cache_control).length).toBeLessThanOrEqual(4);
}

function checkAnthropicCalls(messages, request) {
  const idsOf = (blocks, type) =>
    blocks.filter((block) => block.type === type).map((block) => block.id ?? block.tool_use_id);
  const running = new Set();
  const scripts = new Set();
  let asked = request.thread ? idsOf(blocksOf(messages[0]), "tool_result") : [];
  for (const blocks of messages.map(blocksOf)) {
    expect(blocks.slice(0, asked.length).map((block) => block.tool_use_id)).toEqual(asked);
    for (const id of idsOf(blocks, "tool_result").slice(asked.length)) expect(running).toContain(id);
    for (const block of blocks) {
      if (block.status === "running") running.add(block.tool_use_id);
      if (block.type === "server_tool_use") scripts.add(block.id);
      if (block.caller) expect(scripts).toContain(block.caller.tool_id);
    }
    asked = idsOf(blocks, "tool_use");
  }
}

const CHECKS = {
  "openai-chat": [checkChat],
  "openai-responses": [checkResponses],
  anthropic: [checkAnthropicOrder, checkAnthropicCalls],
  "ai-sdk": [(messages) => expect(validateModelMessages({ messages }).issues).toEqual([])],
};

export function expectValid(format, transcript) {
  if (Array.isArray(transcript)) expect(transcript[0].role).toBe("system");
  for (const check of CHECKS[format]) check(listOf(transcript), transcript);
}

/** Gemini refuses two turns of the assistant in a row. pith's own messages must not make such a pair. */
export function expectNoNewTurnPairs(transcript) {
  const messages = listOf(transcript);
  const isAssistants = (message) => message?.role === "assistant" || /^reasoning$|_call$/.test(message?.type);
  for (const [at, message] of messages.entries()) {
    const isOwn = isAssistants(message) && String(message.content).startsWith("[pith");
    if (isOwn) expect([messages[at - 1], messages[at + 1]].filter(isAssistants)).toEqual([]);
  }
}
