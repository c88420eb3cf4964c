import * as z from "zod/mini";

export const TextBlock = z.object({ type: z.literal("text"), text: z.string() });

/** A result that is all text. One with an image, or any other block, is left alone. */
export const TextBlocks = z.array(TextBlock);

/** What an MCP server answers, unless it reports an error. */
export const McpResult = z.object({ content: TextBlocks, isError: z.optional(z.literal(false)) });

export const ToolInput = z.record(z.string(), z.unknown());

export function joinText(blocks: readonly { readonly text: string }[]): string {
  return blocks.map(({ text }) => text).join("\n");
}
