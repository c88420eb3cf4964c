import { asObject, asString, type Json } from "../json.js";
import {
  blocksOf,
  callPart,
  contentLike,
  encryptedTokens,
  type Format,
  hasBlock,
  mediaPart,
  opaquePart,
  type Part,
  resultPart,
  roleOf,
  textBlock,
  textPart,
} from "./format.js";
import { claudeImageTokens, documentTokens, openaiImageTokens } from "./media.js";

export const aiSdk: Format = {
  name: "ai-sdk",
  recognises: (message) =>
    hasBlock(
      message,
      (block) =>
        /^tool-|^reasoning$|^custom$/.test(asString(block.type)) || "image" in block || "mediaType" in block,
    ),
  read: (message) => ({
    message,
    role: roleOf(message),
    parts: blocksOf(message.content).map(readBlock(message)),
  }),
  write: (message, parts) => ({ ...message, content: contentLike(message.content, parts, writeBlock) }),
};

function readBlock(message: Json): (block: Json) => Part {
  return (block) => {
    switch (block.type) {
      case "reasoning":
        return readReasoning(block);
      case "tool-call": {
        const providerExecuted = block.providerExecuted === true;
        return {
          ...callPart(block, block.toolCallId, block.toolName, block.input),
          providerExecuted,
          immutable: providerExecuted,
        };
      }
      case "tool-result": {
        const output = asObject(block.output);
        const isError = /^error|denied$/.test(asString(output.type));
        const immutable = message.role === "assistant" || output.type === "execution-denied";
        return { ...resultPart(block, block.toolCallId, readOutput(output), isError), immutable };
      }
      default:
        return readContent(block);
    }
  };
}

function readReasoning(block: Json): Part {
  const options = asObject(block.providerOptions);
  const claude = asObject(options.anthropic ?? options.bedrock);
  return {
    kind: "thinking",
    block,
    text: asString(block.text),
    extraTokens: encryptedTokens(claude.redactedData ?? asObject(options.openai).reasoningEncryptedContent),
    boundToPrefix: Boolean(claude.signature ?? claude.redactedData),
  };
}

function readContent(block: Json): Part {
  const type = asString(block.type);
  if (type === "text") return textPart(block);
  if (!/image|file|media/.test(type)) return opaquePart(block, type === "custom");
  const data = block.image ?? block.data;
  if (!type.startsWith("image") && !asString(block.mediaType).startsWith("image")) {
    return mediaPart(block, documentTokens(data));
  }
  // These messages may go to either provider.
  return mediaPart(block, Math.max(claudeImageTokens(data), openaiImageTokens(data)));
}

function readOutput({ type, value, reason }: Json): Part[] {
  if (type === "content") return blocksOf(value).map(readContent);
  const text = asString(type).endsWith("json") ? JSON.stringify(value) : (value ?? reason);
  return [textPart({ text })];
}

function writeBlock(part: Part): Json {
  if (part.kind === "call") return { ...part.block, input: part.input };
  if (part.kind !== "result") return textBlock(part);
  const output = {
    ...asObject(part.block.output),
    type: part.isError ? "error-text" : "text",
    value: part.text,
  };
  return { ...part.block, output };
}
