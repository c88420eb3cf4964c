import type { Entry, Part } from "./format.js";

/** Whether the message changes what the model sees of other messages. */
function affectsContext({ message, parts }: Entry): boolean {
  return Boolean(message.clear_at) || parts.some((part) => hidesEarlier(part) || isFromScript(part));
}

/**
 * Marks the messages and results that are sent but that the model never sees, such as those before a
 * provider's summary.
 */
export function markUnseen(entries: readonly Entry[]): readonly Entry[] {
  if (!entries.some(affectsContext)) return entries;
  const summaryAt = entries.findLastIndex(({ parts }) => parts.some(hidesEarlier));
  const lastUserAt = entries.findLastIndex(({ role }) => role === "user");
  const scriptCalls = new Set(entries.flatMap(({ parts }) => parts.filter(isFromScript).map(idOf)));
  const isUnmarked = (part: Part): boolean =>
    part.kind === "result" && !part.feedsScript && scriptCalls.has(part.id);

  return entries.map((entry, position) => {
    const hasExpired = entry.message.clear_at === "next_user_message" && position < lastUserAt;
    const isHidden = entry.role !== "system" && position < summaryAt;
    if (hasExpired || isHidden) return entry.isIgnored ? entry : { ...entry, isIgnored: true };
    if (!entry.parts.some(isUnmarked)) return entry;
    const parts = entry.parts.map((part) =>
      isUnmarked(part) ? { ...part, feedsScript: true, immutable: true } : part,
    );
    return { ...entry, parts };
  });
}

function hidesEarlier(part: Part): boolean {
  return part.kind === "opaque" && part.compaction === "threshold";
}

function isFromScript(part: Part): boolean {
  return part.kind === "call" && part.callerId !== undefined;
}

function idOf(part: Part): string | undefined {
  return "id" in part ? part.id : undefined;
}
