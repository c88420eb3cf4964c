import { asObjects, asString, type Json } from "../../json.js";
import { withTime } from "./times.js";

/** The result given to a call that a log never answered. Providers refuse a history without one. */
export const INTERRUPTED = "The call was interrupted and has no result.";

export interface ToolResult {
  readonly text: string;
  readonly isError: boolean;
  /** The host cannot replace this result's text, or would lose something by it, such as an image. */
  readonly isFixed?: boolean;
}

export interface ToolCall {
  readonly id: string;
  readonly name: string;
  readonly input: unknown;
  readonly result: ToolResult | undefined;
}

/** What a host's log says of one message. Thinking and the host's bookkeeping are not part of it. */
export interface Turn {
  readonly role: "user" | "assistant";
  readonly texts: readonly string[];
  readonly calls?: readonly ToolCall[];
  readonly timestamp?: unknown;
}

/** The texts in a string or a list of blocks. An image is only named. */
export function textsIn(content: unknown): string[] {
  if (typeof content === "string") return [content];
  return asObjects([content].flat()).flatMap((block) => {
    if (block.type === "image" || block.type === "file" || block.inlineData)
      return ["[an attachment, which is in the host's log]"];
    const isText = (block.type ?? "text") === "text" && !block.thought && !block.ignored;
    return isText ? asString(block.text) || [] : [];
  });
}

/** Whether the content holds more than text. */
export function hasAttachment(content: unknown): boolean {
  return asObjects([content].flat()).some(({ type = "text" }) => type !== "text");
}

/** Wraps text that the host wrote in a tag, so that pith does not take it for the user's. */
export function hostText(text: string): string {
  return `<system-reminder>\n${text}\n</system-reminder>`;
}

/** The turns as Anthropic Messages, with each call's result directly after it. */
export function messagesOf(turns: readonly Turn[]): Json[] {
  return turns.flatMap(({ role, texts, calls = [], timestamp }) => {
    const content = [
      ...texts.filter((text) => text.trim() !== "").map((text) => ({ type: "text", text })),
      ...calls.map(({ id, name, input }) => ({ type: "tool_use", id, name, input: input ?? {} })),
    ];
    const results = calls.map(({ id, result = { text: INTERRUPTED, isError: true } }) => ({
      type: "tool_result",
      tool_use_id: id,
      content: result.text,
      is_error: result.isError,
    }));
    return [withTime({ role, content }, timestamp), { role: "user", content: results }].filter(
      (message) => message.content.length > 0,
    );
  });
}
