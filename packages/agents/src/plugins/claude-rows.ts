import type { Edit } from "../context/protocol.js";

/** A message, as Claude Code gives it to a mod. With its `handle` it stays as it was, and without it is built anew. */
export interface Row {
  role: string;
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: unknown }[];
  toolResults?: { tool_use_id: string; text: string; isError?: boolean }[];
  handle?: string;
}

/** Without the handle, and without the tools' own records, which hold each result twice more. */
export function plainRow({ role, text, toolUses, toolResults = [] }: Row, edits?: Map<string, Edit>): Row {
  return {
    role,
    text,
    toolUses: toolUses.map(({ tool_use_id, tool, input }) => ({
      tool_use_id,
      tool,
      input: edits?.get(tool_use_id)?.input ?? input,
    })),
    toolResults: toolResults.map(({ tool_use_id, text, isError }) => ({
      tool_use_id,
      text: edits?.get(tool_use_id)?.text ?? text,
      isError,
    })),
  };
}

/** Thinking is bound to all that came before it, so the assistant's rows are built anew, which leaves it out. */
export function editedRows(rows: readonly Row[], list: readonly Edit[]): Row[] {
  const edits = new Map(list.map((edit) => [edit.id, edit]));
  return rows.flatMap((row) => {
    if (row.role === "assistant")
      return row.text.trim() || row.toolUses.length > 0 ? plainRow(row, edits) : [];
    const isEdited = row.toolResults?.some(({ tool_use_id }) => edits.get(tool_use_id)?.text !== undefined);
    return isEdited ? plainRow(row, edits) : row;
  });
}
