// The items of the OpenAI Agents SDK. They are the Responses API's, with some fields under other names.
import { asObject, asObjects, asString, isObject, type Json } from "../../json.js";
import { blocksOf, type Entry, type Format } from "./format.js";
import { openaiResponses } from "./openai-responses.js";

export const openaiAgents: Format = {
  name: "openai-agents",
  recognises: (item) => item.role === undefined && typeof item.callId === "string",
  read,
  write: openaiResponses.write,
  textMessage(role, text) {
    if (role === "user") return { type: "message", role, content: text };
    return { type: "message", role, status: "completed", content: [{ type: "output_text", text }] };
  },
};

function read(item: Json): Entry {
  const { role, parts } = openaiResponses.read(asResponsesItem(item));
  // What is written back must be the SDK's own blocks.
  const blocks = item.role ? blocksOf(item.content) : [item];
  return { message: item, role, parts: parts.map((part, at) => ({ ...part, block: blocks[at] ?? item })) };
}

function asResponsesItem(item: Json): Json {
  const { type, role, content, callId, output, providerData } = item;
  if (role) return { ...item, content: blocksOf(content).map(asResponsesBlock) };
  if (type === "reasoning") return { ...item, encrypted_content: asObject(providerData).encryptedContent };
  if (callId === undefined) return item;
  const hasBlocks = isObject(output) || Array.isArray(output);
  return {
    ...item,
    type: asString(type).replace(/_result$/, "_output"),
    call_id: callId,
    ...(hasBlocks && { output: asObjects([output].flat()).map(asResponsesBlock) }),
  };
}

function asResponsesBlock(block: Json): Json {
  const { type, image, file, audio, data, detail } = block;
  const bytesOf = (source: unknown): unknown => asObject(source).data ?? source;
  if (type === "computer_screenshot") return { type, image_url: data };
  if (image) return { type: "input_image", image_url: bytesOf(image), detail };
  if (file) return { type: "input_file", file_data: bytesOf(file) };
  return audio ? { type: "input_audio", audio_url: audio } : block;
}
