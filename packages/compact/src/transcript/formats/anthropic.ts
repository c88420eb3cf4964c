import { asObject, asObjects, asString, isObject, type Json } from "../../json.js";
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
  resultPart,
  roleOf,
  textBlock,
  textPart,
  thinkingTokens,
  withResultText,
} from "./format.js";
import { claudeImageTokens, documentTokens } from "./media.js";

const MAX_CACHE_BREAKPOINTS = 4;

export const anthropic: Format = {
  name: "anthropic",
  recognises: (message) =>
    hasBlock(
      message,
      (block) =>
        /tool_use$|tool_result$|thinking$|^compaction$/.test(asString(block.type)) || "source" in block,
    ),
  read: (message) => ({ message, role: roleOf(message), parts: blocksOf(message.content).map(readBlock) }),
  write: (message, parts) => ({ ...message, content: contentLike(message.content, parts, writeBlock) }),
  finish: limitCacheBreakpoints,
};

function readBlock(block: Json): Part {
  const type = asString(block.type);
  const source = asObject(block.source);
  switch (type) {
    case "text":
      return textPart(block);
    case "thinking":
    case "redacted_thinking": {
      const text = asString(block.thinking);
      const extraTokens = thinkingTokens(text, block.signature, block.data);
      return { kind: "thinking", block, text, extraTokens, boundToPrefix: true };
    }
    case "tool_use": {
      const callerId = asString(asObject(block.caller).tool_id) || undefined;
      return { ...callPart(block, block.id, block.name, block.input), callerId };
    }
    case "tool_result": {
      const isError = block.is_error === true || block.status === "failed";
      const result = resultPart(block, block.tool_use_id, blocksOf(block.content).map(readBlock), isError);
      return { ...result, isRunning: block.status === "running" };
    }
    case "compaction":
      return compactionPart(block, asString(block.content), block.signature);
    case "web_fetch_result":
      return readBlock(asObject(block.content));
    case "image":
      return mediaPart(block, claudeImageTokens(source.data));
    case "document":
      if (source.type === "text" || source.type === "content") return opaquePart(block);
      return mediaPart(block, documentTokens(source.data));
  }
  if (type.endsWith("_tool_use")) {
    return { ...callPart(block, block.id, block.name, block.input), providerExecuted: true };
  }
  if (type.endsWith("_tool_result")) {
    const content = isObject(block.content) ? [block.content] : blocksOf(block.content);
    return { ...resultPart(block, block.tool_use_id, content.map(readBlock)), immutable: true };
  }
  return opaquePart(block);
}

function writeBlock(part: Part): Json {
  if (part.kind !== "result") return textBlock(part);
  return { ...part.block, content: withResultText(part.block.content, part.text) };
}

/**
 * Anthropic allows only a few cache breakpoints, and restored messages bring their old ones back. This keeps
 * the newest.
 */
function limitCacheBreakpoints(messages: readonly Json[], request: Json): readonly Json[] {
  const isMarked = (block: Json): boolean => Boolean(block.cache_control);
  const blocks = [request, ...asObjects(request.tools), ...asObjects(request.system)];
  const marked = [...blocks, ...messages.flatMap((message) => asObjects(message.content))].filter(isMarked);
  let excess = marked.length - MAX_CACHE_BREAKPOINTS;
  return messages.map((message) => {
    if (excess <= 0 || !hasBlock(message, isMarked)) return message;
    const content = asObjects(message.content).map((block) => {
      const { cache_control: breakpoint, ...unmarked } = block;
      return breakpoint && excess-- > 0 ? unmarked : block;
    });
    return { ...message, content };
  });
}
