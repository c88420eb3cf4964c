import { asObject, asObjects, asString, type Json } from "../json.js";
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
import { claudeImageTokens, documentTokens } from "./media.js";

const MAX_CACHE_BREAKPOINTS = 4;

export const anthropic: Format = {
  name: "anthropic",
  recognises: (message) =>
    hasBlock(
      message,
      (block) => /tool_use$|tool_result$|thinking$/.test(asString(block.type)) || "source" in block,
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
      const extraTokens = encryptedTokens(block.data);
      return { kind: "thinking", block, text: asString(block.thinking), extraTokens, boundToPrefix: true };
    }
    case "tool_use":
      return callPart(block, block.id, block.name, block.input);
    case "tool_result":
      return resultPart(
        block,
        block.tool_use_id,
        blocksOf(block.content).map(readBlock),
        block.is_error === true,
      );
    case "image":
      return mediaPart(block, claudeImageTokens(source.data));
    case "document":
      if (source.type === "text" || source.type === "content") return opaquePart(block);
      return mediaPart(block, documentTokens(source.data));
  }
  if (type.endsWith("_tool_use")) {
    return { ...callPart(block, block.id, block.name, block.input), providerExecuted: true, immutable: true };
  }
  if (type.endsWith("_tool_result")) {
    const content = Array.isArray(block.content) ? asObjects(block.content) : [asObject(block.content)];
    return { ...resultPart(block, block.tool_use_id, content.map(readBlock)), immutable: true };
  }
  return opaquePart(block, type === "compaction");
}

function writeBlock(part: Part): Json {
  if (part.kind === "call") return { ...part.block, input: part.input };
  if (part.kind !== "result") return textBlock(part);
  return { ...part.block, content: Array.isArray(part.block.content) ? [textBlock(part)] : part.text };
}

/** Messages that come back from an archive bring their old breakpoints. The newest ones win. */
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
