// A host's conversation is read as Anthropic Messages. What pith changes in them goes back as edits, by call id.
import { isDeepStrictEqual } from "node:util";
import type { Edit } from "./protocol.js";

type Block = Readonly<Record<string, unknown>>;
export type Message = Readonly<Record<string, unknown>>;

export interface Call {
  readonly id: string;
  readonly input: unknown;
  readonly text: string;
  /** The position of the message that holds its result. */
  readonly position: number;
}

function blocksOf({ content }: Message): readonly Block[] {
  return Array.isArray(content) ? content : [];
}

export function callsIn(messages: readonly Message[]): Call[] {
  const inputs = new Map<unknown, unknown>();
  const calls: Call[] = [];
  for (const [position, message] of messages.entries()) {
    for (const { type, id, input, tool_use_id: callId, content } of blocksOf(message)) {
      if (type === "tool_use") inputs.set(id, input);
      if (type === "tool_result")
        calls.push({ id: String(callId), input: inputs.get(callId), text: String(content), position });
    }
  }
  return calls;
}

export function editsBetween(before: readonly Message[], after: readonly Message[]): Edit[] {
  const originals = new Map(callsIn(before).map((call) => [call.id, call]));
  return callsIn(after).flatMap(({ id, input, text }) => {
    const original = originals.get(id);
    const changes = {
      ...(!isDeepStrictEqual(input, original?.input) && { input }),
      // A result with no text is an image, or one that the host has cleared.
      ...(original?.text && text !== original.text && { text }),
    };
    return Object.keys(changes).length > 0 ? [{ id, ...changes }] : [];
  });
}

export function applyEdits(messages: readonly Message[], edits: readonly Edit[]): Message[] {
  const byId = new Map<unknown, Edit>(edits.map((edit) => [edit.id, edit]));
  const edited = (block: Block): Block => {
    const { input, text } = byId.get(block.id ?? block.tool_use_id) ?? {};
    if (block.type === "tool_use" && input) return { ...block, input };
    return block.type === "tool_result" && block.content && text ? { ...block, content: text } : block;
  };
  return messages.map((message) => ({ ...message, content: blocksOf(message).map(edited) }));
}

export function bytesOf(messages: readonly Message[]): number {
  return Buffer.byteLength(JSON.stringify(messages));
}
