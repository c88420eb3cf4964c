// One Cline call can run several commands, or read several files. pith sees each of them as a separate call.
import type { Edit } from "../../context/protocol.js";
import { isSigned, type MessageForm } from "../../plugins/thinning.js";

/** What one of a call's commands or files gave. */
export interface Item {
  query: string;
  result: string;
  success: boolean;
}

interface Part {
  type: string;
  text?: string;
  metadata?: unknown;
  toolCallId?: string;
  toolName?: string;
  input?: Record<string, unknown>;
  output?: unknown;
  isError?: boolean;
}

export interface Message {
  id: string;
  role: string;
  content: Part[];
  createdAt: number;
  metrics?: { inputTokens: number };
}

export function itemsOf(output: unknown): Item[] {
  return Array.isArray(output) && output.every((item) => typeof item?.result === "string") ? output : [];
}

/** The arguments of one item. Cline shortens a long command in its result. */
export function inputOf(input: Part["input"], { query }: Item, index: number): object {
  const { commands, files } = input ?? {};
  if (Array.isArray(commands))
    return { command: typeof commands[index] === "string" ? commands[index] : query };
  return (Array.isArray(files) && files[index]) || { query };
}

function resultsOf({ toolCallId, output, isError }: Part): { tool_use_id: string; text: string }[] {
  const items = itemsOf(output).map(({ result, success }, index) => ({
    tool_use_id: `${toolCallId}_${index}`,
    text: result,
    isError: !success,
  }));
  const whole = { tool_use_id: `${toolCallId}`, text: JSON.stringify(output ?? ""), isError, isFixed: true };
  return items.length > 0 ? items : [whole];
}

/** One row for each message, in the shape that Claude Code gives a mod. */
export function rowsOf(messages: readonly Message[]): object[] {
  const results = messages.flatMap(({ content }) => content.filter(({ type }) => type === "tool-result"));
  const itemsByCall = new Map(results.map(({ toolCallId, output }) => [toolCallId, itemsOf(output)]));
  const usesOf = ({ toolCallId: id, toolName: tool, input }: Part): object[] => {
    const items = itemsByCall.get(id) ?? [];
    if (items.length === 0) return [{ tool_use_id: id, tool, input }];
    return items.map((item, index) => ({
      tool_use_id: `${id}_${index}`,
      tool,
      input: inputOf(input, item, index),
    }));
  };
  return messages.map(({ role, content }) => {
    const ofType = (name: string): Part[] => content.filter(({ type }) => type === name);
    const text = ofType("text")
      .map((part) => part.text)
      .join("\n");
    return {
      role,
      text,
      toolUses: ofType("tool-call").flatMap(usesOf),
      toolResults: ofType("tool-result").flatMap(resultsOf),
    };
  });
}

export function withEdits(message: Message, edits: ReadonlyMap<unknown, Edit>): Message {
  const content = message.content.map((part) => {
    const output = itemsOf(part.output).map((item, index) => ({
      ...item,
      result: edits.get(`${part.toolCallId}_${index}`)?.text ?? item.result,
    }));
    return output.length > 0 ? { ...part, output } : part;
  });
  return { ...message, content };
}

export const MESSAGE_FORM: MessageForm<Message> = {
  withoutThinking(message) {
    const content = message.content.filter(
      ({ type, metadata }) => type !== "reasoning" || !isSigned(metadata),
    );
    return content.length < message.content.length ? { ...message, content } : message;
  },
  isFromUser: ({ role }) => role === "user",
  userMessage: (text) => ({ id: "pith", role: "user", content: [{ type: "text", text }], createdAt: 0 }),
};
