import { asObject, asString, isPlainObject, type Json, stringifyJson } from "../../json.js";
import {
  blocksOf,
  callPart,
  compactionPart,
  contentLike,
  type Format,
  hasBlock,
  mediaPart,
  opaquePart,
  type Part,
  type ResultPart,
  resultPart,
  roleOf,
  textBlock,
  textPart,
  thinkingTokens,
  withResultText,
} from "./format.js";
import { bytesOf, claudeImageTokens, documentTokens, openaiImageTokens } from "./media.js";
import { isShellOutput, shellResultPart, withShellText } from "./shell-output.js";

/** OpenAI's provider turns the JSON results of these tools into items of their own kind. */
const TYPED_RESULT = /^(?:local_shell|apply_patch)$/;
const TEXT_OUTPUT = /^(?:(?:error-)?(?:text|json)|content)$/;

export const aiSdk: Format = {
  name: "ai-sdk",
  recognises: (message) =>
    hasBlock(
      message,
      (block) =>
        /^tool-|^reasoning$|^custom$/.test(asString(block.type)) ||
        "image" in block ||
        "mediaType" in block ||
        anthropicOptions(block).type === "compaction",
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
        const callerId = asString(asObject(anthropicOptions(block).caller).toolId) || undefined;
        return {
          ...callPart(block, block.toolCallId, block.toolName, block.input),
          providerExecuted,
          callerId,
        };
      }
      case "tool-result": {
        const output = asObject(block.output);
        const { output: runs } = asObject(output.value);
        if (message.role === "tool" && isShellOutput(runs))
          return shellResultPart(block, block.toolCallId, runs);
        const isTyped = output.type === "json" && TYPED_RESULT.test(asString(block.toolName));
        const isError = /^error|denied$/.test(asString(output.type));
        const isChecked = message.role === "assistant" || isTyped || !TEXT_OUTPUT.test(asString(output.type));
        const result = resultPart(block, block.toolCallId, readOutput(output), isError);
        return isChecked ? { ...result, immutable: true } : result;
      }
      default:
        return readContent(block);
    }
  };
}

function anthropicOptions(block: Json): Json {
  return asObject(asObject(block.providerOptions).anthropic);
}

function readReasoning(block: Json): Part {
  const options = asObject(block.providerOptions);
  const claude = asObject(options.anthropic ?? options.bedrock);
  return {
    kind: "thinking",
    block,
    text: asString(block.text),
    extraTokens: thinkingTokens(
      asString(block.text),
      claude.signature,
      claude.redactedData ?? asObject(options.openai).reasoningEncryptedContent,
    ),
    boundToPrefix: Boolean(claude.signature ?? claude.redactedData),
  };
}

function readContent(block: Json): Part {
  const type = asString(block.type);
  const claude = anthropicOptions(block);
  if (claude.type === "compaction") return compactionPart(block, asString(block.text), claude.signature);
  if (type === "text") return textPart(block);
  if (!/image|file|media/.test(type)) return opaquePart(block, type === "custom");
  const given = block.image ?? block.data;
  // Version 7 wraps a file's data in an object that says what kind it is.
  const data = isPlainObject(given) ? given.data : given;
  const text =
    asObject(given).text ?? (asString(block.mediaType).startsWith("text") ? decodeText(data) : undefined);
  if (typeof text === "string") return { kind: "media", block, text };
  if (!type.startsWith("image") && !asString(block.mediaType).startsWith("image")) {
    return mediaPart(block, documentTokens(data));
  }
  // These messages may go to Anthropic or to OpenAI, so take the higher price.
  return mediaPart(block, Math.max(claudeImageTokens(data), openaiImageTokens(data)));
}

function decodeText(data: unknown): string | undefined {
  const bytes = bytesOf(data);
  if (bytes) return Buffer.from(bytes).toString();
  if (typeof data !== "string" || /^https?:/.test(data)) return undefined;
  return Buffer.from(data.replace(/^data:[^,]*,/, ""), "base64").toString();
}

function readOutput({ type, value, reason }: Json): Part[] {
  if (type === "content") return blocksOf(value).map(readContent);
  const text = asString(type).endsWith("json") ? stringifyJson(value) : (value ?? reason);
  return [textPart({ text })];
}

function writeBlock(part: Part): Json {
  if (part.kind !== "result") return textBlock(part);
  return { ...part.block, output: writeOutput(asObject(part.block.output), part) };
}

function writeOutput(output: Json, { text, isError }: ResultPart): Json {
  const value = asObject(output.value);
  if (isShellOutput(value.output))
    return { ...output, value: { ...value, output: withShellText(value.output, text) } };
  if (output.type === "content") return { ...output, value: withResultText(output.value, text) };
  return { ...output, type: isError ? "error-text" : "text", value: text };
}
