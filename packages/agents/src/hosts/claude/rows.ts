import type { Edit } from "../../context/protocol.js";

/** A message, as Claude Code gives it to a mod. With its `handle` it stays as it was, and without it is built anew. */
export interface Row {
  role: string;
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: unknown }[];
  toolResults?: { tool_use_id: string; text: string; isError?: boolean }[];
  handle?: string;
}

/** Without the handle, and without the tools' own records, which hold each result twice more. */
export function plainRow({ role, text, toolUses, toolResults = [] }: Row, edits?: Map<unknown, Edit>): Row {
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

/** A message as it is sent to the model. */
export interface SentMessage {
  content: string | SentBlock[];
}

interface SentBlock {
  type: string;
  text?: string;
  tool_use_id?: string;
  content?: string | SentBlock[];
}

function textOf(content: SentBlock["content"] = ""): string {
  return typeof content === "string" ? content : content.flatMap(({ text }) => text ?? []).join("\n");
}

/** The text of a message beside its results' own. Nothing if the two cannot be told apart. */
function textBesideResults(blocks: readonly SentBlock[], results: Map<unknown, string>): string | undefined {
  const pieces: string[] = [];
  for (const { type, text = "", tool_use_id, content } of blocks) {
    const [sent, own = ""] = [textOf(content).trim(), results.get(tool_use_id)?.trim()];
    if (type === "text") pieces.push(text);
    else if (type === "tool_result" && sent.startsWith(own)) pieces.push(sent.slice(own.length));
    else return undefined;
  }
  return pieces.join("\n").trim();
}

/** A conversation's rows, with nothing attached to a result that may be built anew. */
export interface DetachedRows {
  readonly rows: readonly Row[];
  /** The ids of the results that may. */
  readonly editable: ReadonlySet<unknown>;
}

function idsOf({ toolResults = [] }: Row): string[] {
  return toolResults.map(({ tool_use_id }) => tool_use_id);
}

/**
 * What the user typed during a turn, and the host's reminders, are in no row. They are attached to the result
 * before them, and are lost when that is built anew. So they get a row of their own.
 */
export function detach(rows: readonly Row[], sent: readonly SentMessage[]): DetachedRows {
  const results = rows.flatMap(({ toolResults = [] }) => toolResults);
  const ownTexts = new Map<unknown, string>(results.map(({ tool_use_id, text }) => [tool_use_id, text]));
  const positions = new Map<unknown, number>(
    rows.flatMap((row, at) => idsOf(row).map((id) => [id, at] as const)),
  );
  const replaced = rows.map((row) => [row]);
  const editable = new Set<unknown>();
  for (const { content } of sent) {
    const blocks = typeof content === "string" ? [] : content;
    const ids = blocks.flatMap(({ tool_use_id }) => tool_use_id ?? []);
    const places = ids.flatMap((id) => positions.get(id) ?? []);
    let text = places.length > 0 ? textBesideResults(blocks, ownTexts) : undefined;
    if (text === undefined) continue;
    for (const id of ids) editable.add(id);

    // The user's rows up to the next reply are sent in the same message.
    for (let at = Math.min(...places); rows[at]?.role === "user"; at += 1)
      text = text.replace(rows[at]?.text.trim() ?? "", "").trim();
    if (text === "") continue;
    for (const at of places) replaced[at] = [plainRow(rows[at] as Row)];
    replaced[Math.max(...places)]?.push({ role: "user", text, toolUses: [] });
  }
  return { rows: replaced.flat(), editable };
}

export function editedRows({ rows, editable }: DetachedRows, list: readonly Edit[]): Row[] {
  const edits = new Map<unknown, Edit>(list.map((edit) => [edit.id, edit]));
  return rows.flatMap((row) => {
    // Thinking is bound to all that came before it. Building a row anew leaves it out.
    if (row.role === "assistant")
      return row.text.trim() || row.toolUses.length > 0 ? plainRow(row, edits) : [];
    const isEdited = idsOf(row).some((id) => editable.has(id) && edits.get(id)?.text !== undefined);
    return isEdited ? plainRow(row, edits) : row;
  });
}
