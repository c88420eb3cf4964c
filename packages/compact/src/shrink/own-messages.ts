import type { Entry } from "../transcript/formats/format.js";
import type { Compaction } from "./compaction.js";

const ownEntries = new WeakSet<Entry>();

/** A plain message that pith writes. */
export function ownEntry(
  { format, entries }: Compaction,
  role: "user" | "assistant",
  content: string,
): Entry {
  // DeepSeek and Kimi want this field on every assistant message, once one has it.
  const needsReasoning =
    role === "assistant" && entries.some(({ message }) => "reasoning_content" in message);
  const entry = format.read({
    ...(format.textMessage?.(role, content) ?? { role, content }),
    ...(needsReasoning && { reasoning_content: "" }),
  });
  ownEntries.add(entry);
  return entry;
}

export function isOwnEntry(entry: Entry): boolean {
  return ownEntries.has(entry);
}
