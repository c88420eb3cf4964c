import { type AgentMiddleware, AIMessage, createMiddleware, type ModelRequest, tool } from "langchain";
import { answerRecall, RECALL_DESCRIPTION, recallSchema } from "../archive/recall-tool.js";
import { diskStore } from "../archive/store.js";
import { Conversation, type ConversationOptions } from "../conversation.js";
import type { Json } from "../json.js";
import { resolveLimits } from "../shrink/limits.js";
import { MessageConverter } from "./langchain-messages.js";

export type MiddlewareOptions = Omit<ConversationOptions, "format" | "system" | "tools">;

/** How many threads stay in memory. If a dropped thread is used again, pith reads it from its start. */
const HELD_THREADS = 100;

/** Middleware that keeps each thread of an agent within its window, and adds the tool `recall`. */
export function pithMiddleware(options: MiddlewareOptions): AgentMiddleware {
  // Throws for bad limits now, rather than at the first step.
  resolveLimits(options);
  const { store = diskStore() } = options;
  const converter = new MessageConverter();
  /** Keyed by the id of a thread's first message. The least recently used thread comes first. */
  const threads = new Map<unknown, Conversation<Json>>();

  function conversationOf({ messages, systemMessage, tools }: ModelRequest): Conversation<Json> {
    const key = messages[0]?.id;
    const conversation =
      threads.get(key) ??
      new Conversation({
        ...options,
        store,
        format: "langchain",
        system: systemMessage.text,
        tools: tools.map(({ name, description }) => ({ name, description })),
      });
    threads.delete(key);
    threads.set(key, conversation);
    if (threads.size > HELD_THREADS) threads.delete(threads.keys().next().value);
    return conversation;
  }

  const recall = tool((request) => answerRecall(store, request), {
    name: "recall",
    description: RECALL_DESCRIPTION,
    schema: Object(recallSchema()),
  });
  return createMiddleware({
    name: "pith",
    tools: [recall],
    async wrapModelCall(request, handler) {
      const { messages } = request;
      const inputTokens = messages.findLast(AIMessage.isInstance)?.usage_metadata?.input_tokens;
      const given = messages.map((message) => converter.toJson(message));
      const sent = await conversationOf(request).prepare(given, inputTokens);
      const originals = new Map(messages.map((message) => [message.id, message]));
      return handler({ ...request, messages: sent.map((json) => converter.fromJson(json, originals)) });
    },
  });
}
