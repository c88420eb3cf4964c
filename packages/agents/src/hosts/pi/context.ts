// pi saves an edit of a message in its session, so each is decided once and then never changes.

import type { Edit } from "../../context/protocol.js";
import { stageAt } from "../../context/sizes.js";
import type { SessionLocation } from "../../plugins/ask.js";
import { couldRepeat, editsFor, marksFor, withText } from "../../plugins/thinning.js";

interface Block {
  type: string;
  text?: string;
  id?: string;
}

export interface Message {
  role: string;
  timestamp: number;
  content?: Block[] | string;
  toolCallId?: string;
  summary?: string;
}

interface Entry {
  type: string;
  id?: string;
  message?: Message;
  targetId?: string;
  replacement?: { content: Block[] | string } | null;
}

export interface Context {
  cwd: string;
  model?: { provider: string; id: string };
  sessionManager: { getSessionId(): string; getBranch(): Entry[] };
  getContextUsage(): { tokens: number | null; contextWindow: number } | undefined;
}

export interface TurnEnd {
  entries: Entry[];
  toolResults: Message[];
  context: { contextEntries: { sourceEntry: Entry; messages: Message[] }[] };
}

export interface CompactionSettings {
  enabled?: boolean;
  reserveTokens?: number;
  modelOverrides?: Record<string, { reserveTokens?: number }>;
}

const DEFAULT_RESERVE_TOKENS = 16_384;
/** pi also measures the context once the user's next message is in it. */
const LATE_SHARE = 0.97;
const REFERENCE = /^\[\d+ lines as above, in the /m;

export function locationOf(context: Context): SessionLocation {
  return { session: context.sessionManager.getSessionId(), cwd: context.cwd };
}

function blocksOf(content: Message["content"]): Block[] {
  return Array.isArray(content) ? content : [];
}

function hasReference(content: Message["content"]): boolean {
  return blocksOf(content).some(({ text = "" }) => REFERENCE.test(text));
}

/** pi's summary keeps the newest results, and not the ones that they refer to. So they get their lines back. */
export function withoutStaleReferences(messages: Message[], context: Context): Message[] {
  const branch = context.sessionManager.getBranch();
  const beforeSummary = branch.slice(0, branch.findLastIndex(({ type }) => type === "compaction") + 1);
  return messages.map((message) => {
    if (message.role !== "toolResult" || !hasReference(message.content)) return message;
    const entry = beforeSummary.findLast((each) => each.message?.toolCallId === message.toolCallId);
    if (!entry) return message;
    const otherEdit = beforeSummary.findLast(
      ({ targetId, replacement }) => targetId === entry.id && !hasReference(replacement?.content),
    );
    return { ...message, content: otherEdit?.replacement?.content ?? entry.message?.content };
  });
}

function lateMark(context: Context, compaction: CompactionSettings): number | undefined {
  const window = context.getContextUsage()?.contextWindow;
  if (!window || compaction.enabled === false) return undefined;
  const forModel = compaction.modelOverrides?.[`${context.model?.provider}/${context.model?.id}`];
  const reserve = forModel?.reserveTokens ?? compaction.reserveTokens ?? DEFAULT_RESERVE_TOKENS;
  return (window - reserve) * LATE_SHARE;
}

function editedContent({ toolCallId, content }: Message, edits: Map<unknown, Edit>): Block[] | undefined {
  const blocks = blocksOf(content);
  const text = edits.get(toolCallId)?.text;
  if (text !== undefined) return withText(blocks, text);
  const inputOf = ({ type, id }: Block): unknown => (type === "toolCall" ? edits.get(id)?.input : undefined);
  if (!blocks.some(inputOf)) return undefined;
  return blocks.map((block) => (inputOf(block) ? { ...block, arguments: inputOf(block) } : block));
}

/** Runs just before pi decides whether to compact. */
export async function reviseAfterTurn(
  event: TurnEnd,
  context: Context,
  compaction: CompactionSettings,
): Promise<Pick<TurnEnd, "entries"> | undefined> {
  // pith may be loaded twice, and another extension may be at the same work.
  if (event.entries.some(({ type }) => type === "context_edit" || type === "compaction")) return undefined;
  const location = locationOf(context);
  const tokens = context.getContextUsage()?.tokens ?? 0;
  const marks = marksFor(location.session, lateMark(context, compaction));
  const newTexts = event.toolResults.flatMap(({ content }) => blocksOf(content));
  if (!stageAt(tokens, marks) && !newTexts.some(({ text }) => couldRepeat(text))) return undefined;

  const { contextEntries } = event.context;
  const sources = contextEntries.flatMap(({ sourceEntry, messages }) => messages.map(() => sourceEntry));
  const messages = withoutStaleReferences(
    contextEntries.flatMap((entry) => entry.messages),
    context,
  );
  const edits = await editsFor(location, { messages, tokens, marks });
  const drafts = messages.flatMap((message, index) => {
    const content = editedContent(message, edits);
    return content ? [{ type: "context_edit", targetId: sources[index]?.id, replacement: { content } }] : [];
  });
  return { entries: [...event.entries, ...drafts] };
}
