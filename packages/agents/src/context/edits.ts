// pith reads a host's conversation as Anthropic Messages, and returns its changes as edits, keyed by call id.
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
      // If the host has since cleared a result, it stays empty.
      return part.kind === "result" && part.text && text ? { ...part.block, content: text } : part.block;
    });
    return format.read({ ...entry.message, content });
  });
}
