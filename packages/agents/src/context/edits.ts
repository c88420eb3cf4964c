// A host's conversation is read as Anthropic Messages. What pith changes in them goes back as edits, by call id.
import type { Entry, Transcript } from "@pith/compact/hosts";
import type { Edit } from "./protocol.js";

export interface Call {
  readonly id: string;
  /** The position of the message that holds its result. */
  readonly position: number;
}

export function callsIn(entries: readonly Entry[]): Call[] {
  return entries.flatMap(({ parts }, position) =>
    parts.flatMap((part) => (part.kind === "result" ? { id: part.id, position } : [])),
  );
}

export function applyEdits({ format, entries }: Transcript, edits: readonly Edit[]): Entry[] {
  const byId = new Map(edits.map((edit) => [edit.id, edit]));
  return entries.map((entry) => {
    const content = entry.parts.map((part) => {
      const { input, text } = ("id" in part && byId.get(part.id)) || {};
      if (part.kind === "call" && input) return { ...part.block, input };
      // A result with no text is one that the host has cleared since.
      return part.kind === "result" && part.text && text ? { ...part.block, content: text } : part.block;
    });
    return format.read({ ...entry.message, content });
  });
}
