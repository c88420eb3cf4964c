import { asObject, asObjects, asString, type Json, stringField } from "../../json.js";
import {
  blocksOf,
  callPart,
  contentLike,
  type Entry,
  encodedCallPart,
  type Format,
  hasBlock,
  isBoundThinking,
  mediaPart,
  opaquePart,
  openaiImagePart,
  type Part,
  resultPart,
  roleOf,
  textBlock,
  textPart,
  thinkingTokens,
  withResultText,
} from "./format.js";
import { documentTokens } from "./media.js";

export const openaiChat: Format = {
  name: "openai-chat",
  recognises: (message) =>
    Boolean(
      message.tool_calls ??
        message.tool_call_id ??
        message.function_call ??
        message.reasoning_content ??
        message.reasoning_details,
    ) || hasBlock(message, (block) => block.type === "image_url" || "file" in block),
  read,
  write,
};

function read(message: Json): Entry {
  const role = roleOf(message);
  const content = blocksOf(message.content).map(readBlock);
  if (role === "tool") {
    return { message, role, parts: [resultPart(message, message.tool_call_id ?? message.name, content)] };
  }
  const parts = [...content, ...asObjects(message.tool_calls).map(readCall)];
  if (message.function_call) {
    // In the older `function_call` form, a call and its result are paired by name.
    const { name, arguments: encoded } = asObject(message.function_call);
    parts.push(encodedCallPart(message, name, name, encoded));
  }
  return { message, role, parts: [...readReasoning(message), ...parts] };
}

/** Compatible servers add reasoning beside the content, and some want it back. Gateways add Claude's, signed. */
function readReasoning(message: Json): Part[] {
  const details = asObjects(message.reasoning_details);
  const text =
    stringField(message, "reasoning_content", "reasoning") ??
    details.map((detail) => asString(detail.text)).join("");
  if (text === "" && details.length === 0) return [];
  const extraTokens = details.reduce(
    (sum, { signature, data }) => sum + thinkingTokens(text, signature, data),
    0,
  );
  const boundToPrefix = details.some(({ format, signature }) =>
    format ? asString(format).startsWith("anthropic") : Boolean(signature),
  );
  return [{ kind: "thinking", block: message, text, extraTokens, boundToPrefix }];
}

function readBlock(block: Json): Part {
  switch (block.type) {
    case "text":
      return textPart(block);
    case "image_url": {
      const { url = block.image_url, detail } = asObject(block.image_url);
      return openaiImagePart(block, url, detail);
    }
    case "file":
      return mediaPart(block, documentTokens(asObject(block.file).file_data));
    case "input_audio":
      return mediaPart(block, documentTokens(asObject(block.input_audio).data));
    default:
      return opaquePart(block);
  }
}

function readCall(call: Json): Part {
  const { name, input, arguments: encoded } = asObject(call.custom ?? call.function);
  return call.custom ? callPart(call, call.id, name, input) : encodedCallPart(call, call.id, name, encoded);
}

function write(message: Json, parts: readonly Part[]): Json {
  if (parts[0]?.kind === "result")
    return { ...message, content: withResultText(message.content, parts[0].text) };
  const content = parts.filter((part) => part.kind !== "call" && part.kind !== "thinking");
  const { reasoning_details: _details, reasoning: _text, ...withoutThinking } = message;
  const losesThinking = readReasoning(message).some(isBoundThinking) && !parts.some(isBoundThinking);
  return {
    ...(losesThinking ? withoutThinking : message),
    content: content.length > 0 ? contentLike(message.content ?? "", content, textBlock) : null,
  };
}
