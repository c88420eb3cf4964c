import { Conversation, memoryStore } from "@pith/compact";
import { messagesIn, user } from "./sessions.js";

/** What a conversation sends once it has taken these turns, one at a time. */
export async function sentFor(turns, format = "anthropic", options = {}) {
  const conversation = new Conversation({ format, contextWindow: 100_000, store: memoryStore(), ...options });
  const history = [];
  let sent = [];
  for (const [at, turn] of [user("Go."), ...turns].entries()) {
    history.push(...messagesIn(format, [turn], `step${at}`));
    sent = await conversation.prepare(history);
  }
  return { sent, history, conversation };
}

export const lastResult = (messages) => messages.at(-1).content[0].content;
