import { asObject, asObjects, asString, type Json } from "../../json.js";
import {
  blocksOf,
  callPart,
  contentLike,
  type Entry,
  encodedCallPart,
  encryptedTokens,
  type Format,
  hasBlock,
  mediaPart,
  opaquePart,
  openaiImagePart,
  type Part,
  resultPart,
  roleOf,
  textBlock,
  textPart,
  withResultText,
} from "./format.js";
import { documentTokens, openaiImageTokens } from "./media.js";
import { isShellOutput, shellResultPart, withShellText } from "./shell-output.js";

const KNOWN_ITEM = /_call$|_call_output$|^reasoning$|^compaction$|^item_reference$|^mcp_/;
/** Items that pith does not parse, but that are safe to remove, since no later request needs them. */
const DISPOSABLE_ITEM = /_call$|_output$|^item_reference$|^current_time_reminder$/;

export const openaiResponses: Format = {
  name: "openai-responses",
  recognises: (item) =>
    (item.role === undefined && KNOWN_ITEM.test(asString(item.type))) ||
    hasBlock(item, (block) => /^(input|output)_(text|image|file)$/.test(asString(block.type))),
  read,
  write,
  textMessage: (role, content) => ({ type: "message", role, content }),
};

function read(item: Json): Entry {
  if (item.role) return { message: item, role: roleOf(item), parts: blocksOf(item.content).map(readBlock) };
  const part = readItem(item);
  return { message: item, role: part.kind === "result" ? "tool" : "assistant", parts: [part] };
}

function readBlock(block: Json): Part {
  if (typeof block.text === "string") return textPart(block);
  if (block.type === "input_image" || block.type === "computer_screenshot") {
    return openaiImagePart(block, block.image_url, block.detail);
  }
  if (block.type === "input_audio") {
    return mediaPart(block, documentTokens(block.audio_url ?? asObject(block.input_audio).data));
  }
  return block.type === "input_file" ? mediaPart(block, documentTokens(block.file_data)) : opaquePart(block);
}

/** It stands for an item that the server holds. Its type may be left out. */
export function isItemReference({ type, role, id }: Json): boolean {
  return (type ?? "item_reference") === "item_reference" && role === undefined && typeof id === "string";
}

function readItem(item: Json): Part {
  const type = isItemReference(item) ? "item_reference" : asString(item.type);
  const isAsync = item.async === true;
  switch (type) {
    case "reasoning": {
      const text = [...asObjects(item.summary), ...asObjects(item.content)]
        .map((block) => block.text)
        .join("\n");
      const extraTokens = encryptedTokens(item.encrypted_content);
      return { kind: "thinking", block: item, text, extraTokens, boundToPrefix: false };
    }
    case "function_call":
      return { ...encodedCallPart(item, item.call_id, item.name, item.arguments), isAsync };
    case "custom_tool_call":
      return { ...callPart(item, item.call_id, item.name, item.input), isAsync };
    case "function_call_output":
    case "custom_tool_call_output":
      return {
        ...resultPart(item, item.call_id, readOutput(item.output), item.status === "failed"),
        needsNoCall: item.call_id == null && typeof item.name === "string",
      };
    case "mcp_approval_request":
      return encodedCallPart(item, item.id, item.name, item.arguments);
    case "mcp_approval_response":
      return { ...resultPart(item, item.approval_request_id, []), immutable: true };
    case "image_generation_call":
      return mediaPart(item, openaiImageTokens(item.result));
  }
  // The other paired kinds (shell, patch, computer and so on) each have a shape of their own.
  const id = item.call_id ?? (type === "local_shell_call_output" ? item.id : undefined);
  if (!id) return opaquePart(item, !DISPOSABLE_ITEM.test(type));
  if (isShellOutput(item.output)) return shellResultPart(item, id, item.output);
  if (type.endsWith("output")) {
    const content = item.output === undefined ? [opaquePart(item)] : readOutput(item.output);
    return {
      ...resultPart(item, id, content, item.status === "failed"),
      immutable: typeof item.output !== "string",
    };
  }
  return callPart(item, id, type, item.action ?? item.operation ?? item);
}

function readOutput(output: unknown): Part[] {
  return blocksOf(typeof output === "string" ? output : [output].flat()).map(readBlock);
}

function write(item: Json, parts: readonly Part[]): Json {
  const [part] = parts;
  if (part?.kind === "result") {
    const withText = isShellOutput(item.output) ? withShellText : withResultText;
    return { ...item, output: withText(item.output, part.text) };
  }
  const type = item.role === "assistant" ? "output_text" : "input_text";
  return { ...item, content: contentLike(item.content, parts, (edited) => textBlock(edited, type)) };
}
