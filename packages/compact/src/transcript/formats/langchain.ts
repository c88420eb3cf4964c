// LangChain's messages as plain data. Their content is LangChain's own blocks, or those of any provider.
import { asObject, asObjects, asString, type Json } from "../../json.js";
import {
  blocksOf,
  callPart,
  contentLike,
  type Entry,
  type Format,
  mediaPart,
  opaquePart,
  type Part,
  resultPart,
  roleOf,
  textBlock,
  textPart,
  thinkingTokens,
  withResultText,
} from "./format.js";
import { claudeImageTokens, documentTokens } from "./media.js";

/** A provider's own copy of a call, beside `tool_calls`. */
const CALL_COPY = /^(?:tool_use|tool_call|function_call|functionCall)$/;

export const langchain: Format = { name: "langchain", recognises: () => false, read, write };

function read(message: Json): Entry {
  const role = roleOf(message);
  const content = blocksOf(message.content).map(readBlock);
  if (role === "tool") {
    const result = resultPart(message, message.tool_call_id, content, message.status === "error");
    return { message, role, parts: [result] };
  }
  const calls = asObjects(message.tool_calls).map((call) => callPart(call, call.id, call.name, call.args));
  return { message, role, parts: [...content, ...calls] };
}

function readBlock(block: Json): Part {
  const inner = block.type === "non_standard" ? asObject(block.value) : block;
  const type = asString(inner.type);
  if (type === "text") return textPart(block);
  if (CALL_COPY.test(type)) return { ...opaquePart(block), text: "" };
  if (/thinking$|^reasoning/.test(type)) {
    const text = asString(inner.thinking ?? inner.reasoning);
    const signature = inner.signature ?? asObject(inner.reasoningText).signature;
    const extraTokens = thinkingTokens(text, signature, inner.data);
    return { kind: "thinking", block, text, extraTokens, boundToPrefix: Boolean(signature ?? inner.data) };
  }
  const data = inner.data ?? asObject(inner.source).data ?? asObject(inner.image_url).url ?? inner.image_url;
  if (type.includes("image")) return mediaPart(block, claudeImageTokens(data));
  return /file|audio|video|document/.test(type) ? mediaPart(block, documentTokens(data)) : opaquePart(block);
}

function write(message: Json, parts: readonly Part[]): Json {
  if (parts[0]?.kind === "result")
    return { ...message, content: withResultText(message.content, parts[0].text) };
  const content = parts.filter(({ kind }) => kind !== "call");
  return { ...message, content: contentLike(message.content, content, textBlock) };
}
