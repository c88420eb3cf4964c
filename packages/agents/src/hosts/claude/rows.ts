import { NEW_TURN_TEXT } from "@pith/compact/plugins";
import type { Edit } from "../../context/protocol.js";

interface Result {
  tool_use_id: string;
  text: string;
  isError?: boolean | undefined;
  /** Tells pith not to change this result, since rebuilding its row would lose something. */
  isFixed?: boolean | undefined;
}

/**
 * A row is a message as Claude Code gives it to a mod. Returned with its `handle`, it stays as it was.
 * Returned without, Claude Code rebuilds it from these fields.
 */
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

/** A conversation's rows, after text that was attached to results has been moved to rows of its own. */
export interface DetachedRows {
  readonly rows: readonly Row[];
  /** The results that must not be rebuilt, each with the text that the model reads for it. */
  readonly fixedTexts: ReadonlyMap<unknown, string>;
}

/** A reply can be rebuilt only if it has just these blocks. Thinking is lost, but has to go in any case. */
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

/** A row without its handle, and without the tools' own records, which repeat each result twice. */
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

/**
 * The text in a message other than its results. Undefined if the message holds more than text, or the two
 * cannot be told apart.
 */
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
 * Claude Code attaches its reminders, and what the user typed during a turn, to the result before them. They
 * are in no row, so rebuilding that result would lose them. This gives them a row of their own.
 */
export function detach(rows: readonly Row[], sent: readonly SentMessage[]): DetachedRows {
  const results = rows.flatMap(({ toolResults = [] }) => toolResults);
  const ownTexts = new Map<unknown, string>(results.map(({ tool_use_id, text }) => [tool_use_id, text]));
  const positions = new Map<unknown, number>(
    rows.flatMap((row, at) => idsOf(row).map((id) => [id, at] as const)),
  );
  const replaced = rows.map((row) => [row]);
  // A result that is not among the sent messages stays fixed, with no text.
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

/** The rows as they are sent to `pith hook`. */
export function reportedRows({ rows, fixedTexts }: DetachedRows): Row[] {
  const asSent = (id: string): Partial<Result> => {
    const text = fixedTexts.get(id);
    return text === undefined ? {} : { text, isFixed: true };
  };
  return rows.map((row) => plainRow(row, asSent));
}

/**
 * Whether every reply can be rebuilt from its row. A row omits some blocks, such as a call of the provider's own tool.
 */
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
    // Thinking is invalid once earlier messages change. Rebuilding an assistant's row removes it.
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
