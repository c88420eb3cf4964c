import { NEW_TURN_TEXT } from "@pith/compact/plugins";
import type { Edit } from "../../context/protocol.js";

interface Result {
  tool_use_id: string;
  text: string;
  isError?: boolean | undefined;
  /** For pith: the result would lose something if its row were built anew. */
  isFixed?: boolean | undefined;
}

/** A message, as Claude Code gives it to a mod. With its `handle` it stays as it was, and without it is built anew. */
export interface Row {
  role: string;
  text: string;
  toolUses: { tool_use_id: string; tool: string; input: unknown }[];
  toolResults?: Result[];
  handle?: string;
}

/** A message as it is sent to the model. */
export interface SentMessage {
  role?: string;
  content: string | Block[];
}

export interface Block {
  type: string;
  text?: string;
  tool_use_id?: string;
  is_error?: boolean;
  content?: string | Block[];
}

/** A conversation's rows, with nothing attached to a result that may be built anew. */
export interface DetachedRows {
  readonly rows: readonly Row[];
  /** What the model reads of each result that may not. */
  readonly fixedTexts: ReadonlyMap<unknown, string>;
}

/** What a reply that is built anew keeps, or has to lose. */
const REPLY_BLOCKS = ["text", "tool_use", "thinking", "redacted_thinking"];

function blocksOf(content: Block["content"] = []): Block[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : content;
}

export function isAllText(content: Block["content"]): boolean {
  return blocksOf(content).every(({ type }) => type === "text");
}

export function textOf(content: Block["content"]): string {
  return blocksOf(content)
    .flatMap(({ text }) => text ?? [])
    .join("\n");
}

export function idsOf({ toolResults = [] }: Row): string[] {
  return toolResults.map(({ tool_use_id }) => tool_use_id);
}

/** Without the handle, and without the tools' own records, which hold each result twice more. */
function plainRow(
  { role, text, toolUses, toolResults = [] }: Row,
  change?: (id: string) => Partial<Result>,
): Row {
  return {
    role,
    text,
    toolUses: toolUses.map(({ tool_use_id, tool, input }) => ({ tool_use_id, tool, input })),
    toolResults: toolResults.map(({ tool_use_id, text, isError }) => ({
      tool_use_id,
      text,
      isError,
      ...change?.(tool_use_id),
    })),
  };
}

/** The text of a message beside its results' own. Nothing if it holds more than text, or the two cannot be told apart. */
function textBesideResults(blocks: readonly Block[], results: Map<unknown, string>): string | undefined {
  const pieces: string[] = [];
  for (const { type, text = "", tool_use_id, content } of blocks) {
    const [sent, own = ""] = [textOf(content).trim(), results.get(tool_use_id)?.trim()];
    if (type === "text") pieces.push(text);
    else if (type === "tool_result" && isAllText(content) && sent.startsWith(own))
      pieces.push(sent.slice(own.length));
    else return undefined;
  }
  return pieces.join("\n").trim();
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
  // A result that is not sent at all shows the model nothing.
  const fixedTexts = new Map<unknown, string>(results.map(({ tool_use_id }) => [tool_use_id, ""]));
  for (const { content } of sent) {
    const blocks = blocksOf(content);
    const sentResults = blocks.filter(({ tool_use_id }) => positions.has(tool_use_id));
    let text = sentResults.length > 0 ? textBesideResults(blocks, ownTexts) : undefined;
    for (const { tool_use_id: id, content } of sentResults) {
      if (text === undefined) fixedTexts.set(id, textOf(content));
      else fixedTexts.delete(id);
    }
    if (text === undefined) continue;

    // The user's rows up to the next reply are sent in the same message.
    const places = sentResults.flatMap(({ tool_use_id }) => positions.get(tool_use_id) ?? []);
    for (let at = Math.min(...places); rows[at]?.role === "user"; at += 1)
      text = text.replace(rows[at]?.text.trim() ?? "", "").trim();
    if (text === "") continue;
    for (const at of places) replaced[at] = [plainRow(rows[at] as Row)];
    replaced[Math.max(...places)]?.push({ role: "user", text, toolUses: [] });
  }
  return { rows: replaced.flat(), fixedTexts };
}

/** The rows as pith is told of them. */
export function reportedRows({ rows, fixedTexts }: DetachedRows): Row[] {
  const asSent = (id: string): Partial<Result> => {
    const text = fixedTexts.get(id);
    return text === undefined ? {} : { text, isFixed: true };
  };
  return rows.map((row) => plainRow(row, asSent));
}

/** Whether the replies can be built anew. A row does not hold a block such as the call of a provider's own tool. */
export function canRebuildReplies(sent: readonly SentMessage[]): boolean {
  const replies = sent.filter(({ role }) => role === "assistant");
  return replies.every(({ content }) => blocksOf(content).every(({ type }) => REPLY_BLOCKS.includes(type)));
}

export function editedRows(
  { rows }: DetachedRows,
  sent: readonly SentMessage[],
  edits: readonly Edit[],
): Row[] {
  const changes = new Map(edits.map(({ id, text = "" }) => [id, { text }]));
  const edited = rows.flatMap((row) => {
    // Thinking is bound to all that came before it. Building a row anew leaves it out.
    if (row.role === "assistant") return row.text.trim() || row.toolUses.length > 0 ? plainRow(row) : [];
    return idsOf(row).some((id) => changes.has(id)) ? plainRow(row, (id) => changes.get(id) ?? {}) : row;
  });
  // Claude may refuse a turn that has lost its thinking. A line in the user's role opens a new one.
  const hadThinking = sent.some(({ content }) =>
    blocksOf(content).some(({ type }) => type.endsWith("thinking")),
  );
  const isInsideTurn = Boolean(edited.at(-1)?.toolResults?.length);
  return hadThinking && isInsideTurn
    ? [...edited, { role: "user", text: NEW_TURN_TEXT, toolUses: [] }]
    : edited;
}
