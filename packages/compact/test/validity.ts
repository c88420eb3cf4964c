// Each provider's rules, written from its documentation and apart from the code under test.
import { validateModelMessages } from "ai-validator";
import { expect } from "vitest";
import { listOf } from "./sessions.js";

const blocksOf = ({ content }) => (Array.isArray(content) ? content : [{ type: "text", text: content }]);

const CHECKS = {
  "openai-chat"(messages) {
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
  },
  "openai-responses"(items) {
    const open = new Set();
    for (const [at, item] of items.entries()) {
      if (item.type === "reasoning") expect(items[at + 1].phase ?? items[at + 1].call_id).toBeDefined();
      if (item.type === "function_call_output") expect(open.delete(item.call_id)).toBe(true);
      if (item.role === "user") expect([...open]).toEqual([]);
      if (item.type !== "function_call") continue;
      open.add(item.call_id);
      JSON.parse(item.arguments);
    }
  },
  anthropic(messages) {
    expect(messages[0].role).toBe("user");
    let asked = [];
    for (const message of messages) {
      const blocks = blocksOf(message);
      expect(blocks.length).toBeGreaterThan(0);
      expect(blocks.slice(0, asked.length).map((block) => block.tool_use_id)).toEqual(asked);
      expect(blocks.filter(({ type }) => type === "tool_result")).toHaveLength(asked.length);
      for (const { type, text } of blocks) if (type === "text") expect(text.trim()).not.toBe("");
      asked = blocks.filter(({ type }) => type === "tool_use").map(({ id }) => id);
    }
  },
  "ai-sdk"(messages) {
    expect(validateModelMessages({ messages }).issues).toEqual([]);
  },
};

export function expectValid(format, transcript) {
  if (Array.isArray(transcript)) expect(transcript[0].role).toBe("system");
  CHECKS[format](listOf(transcript));
}
