// pi saves an edit of a message in its session, so each is decided once and then never changes.
import { couldShrinkOnArrival, hasReference } from "@pith/compact/plugins";
import type { Edit } from "../../context/protocol.js";
import { stageAt } from "../../context/sizes.js";
import type { SessionLocation } from "../../plugins/ask.js";
import { settings } from "../../plugins/settings.js";
import { changesFor, type Report, secondsSince } from "../../plugins/thinning.js";

interface Block {
  type: string;
  text?: string;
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
  targetId?: string | undefined;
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
/** Leaves room for the user's next message, since pi checks the size again once that is added. */
const LATE_SHARE = 0.97;
/** What `PI_CACHE_RETENTION=long` asks Anthropic for. */
const LONG_CACHE_SECONDS = 3600;

/** For each session, the edits that were sent but not yet saved. pi can save them only when the turn ends. */
const unsavedEdits = new Map<string, ReadonlyMap<unknown, Edit>>();

export function locationOf(context: Context): SessionLocation {
  return { session: context.sessionManager.getSessionId(), cwd: context.cwd };
}

function blocksOf(content: Message["content"]): Block[] {
  return Array.isArray(content) ? content : [];
}

function holdsReference(content: Message["content"]): boolean {
  return blocksOf(content).some(({ text = "" }) => hasReference(text));
}

/** pi's summary keeps the newest results, but not the older ones that they refer to. So put their lines back. */
export function withoutStaleReferences(messages: Message[], context: Context): Message[] {
  const branch = context.sessionManager.getBranch();
  const beforeSummary = branch.slice(0, branch.findLastIndex(({ type }) => type === "compaction") + 1);
  return messages.map((message) => {
    if (message.role !== "toolResult" || !holdsReference(message.content)) return message;
    const entry = beforeSummary.findLast((each) => each.message?.toolCallId === message.toolCallId);
    if (!entry) return message;
    const otherEdit = beforeSummary.findLast(
      ({ targetId, replacement }) => targetId === entry.id && !holdsReference(replacement?.content),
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

function reportOf(messages: readonly Message[], context: Context, compaction: CompactionSettings): Report {
  return {
    messages,
    tokens: context.getContextUsage()?.tokens ?? 0,
    late: lateMark(context, compaction),
    idleSeconds: secondsSince(messages.findLast(({ role }) => role === "assistant")?.timestamp),
    cacheSeconds: process.env.PI_CACHE_RETENTION === "long" ? LONG_CACHE_SECONDS : undefined,
  };
}

/** Thinking can stay, since pi asks the provider to drop any that an edit has made invalid. */
function withEdits(messages: readonly Message[], edits: ReadonlyMap<unknown, Edit> | undefined): Message[] {
  return messages.map((message) => {
    const text = edits?.get(message.toolCallId)?.text;
    return text === undefined ? message : { ...message, content: [{ type: "text", text }] };
  });
}

function hasLongResult(messages: readonly Message[]): boolean {
  const results = messages.filter(({ role }) => role === "toolResult");
  return results.some(({ content }) => blocksOf(content).some(({ text = "" }) => couldShrinkOnArrival(text)));
}

/** Thins the request that follows the user's message. pi can save the edits only when its turn ends. */
export async function reviseRequest(
  messages: Message[],
  context: Context,
  compaction: CompactionSettings,
): Promise<Message[]> {
  const location = locationOf(context);
  const sinceReply = messages.slice(messages.findLastIndex(({ role }) => role === "assistant") + 1);
  if (
    sinceReply.some(({ role }) => role === "user") &&
    hasLongResult(messages) &&
    !unsavedEdits.has(location.session)
  ) {
    const { edits, isThinned } = await changesFor(location, reportOf(messages, context, compaction));
    if (isThinned) unsavedEdits.set(location.session, edits);
  }
  return withEdits(messages, unsavedEdits.get(location.session));
}

/** Runs just before pi decides whether to compact. */
export async function reviseAfterTurn(
  event: TurnEnd,
  context: Context,
  compaction: CompactionSettings,
): Promise<Pick<TurnEnd, "entries"> | undefined> {
  const location = locationOf(context);
  const unsaved = unsavedEdits.get(location.session);
  unsavedEdits.delete(location.session);
  // Skip this if another extension, or a second copy of pith, has already edited or compacted the context.
  const isTaken = event.entries.some(({ type }) => type === "context_edit" || type === "compaction");
  const { contextEntries } = event.context;
  const saved = withoutStaleReferences(
    contextEntries.flatMap((entry) => entry.messages),
    context,
  );
  let revised = withEdits(saved, unsaved);

  const report = reportOf(revised, context, compaction);
  const isOverMark = stageAt(report.tokens, { early: settings.keepUnder, late: report.late });
  if (!isTaken && (isOverMark || hasLongResult(event.toolResults))) {
    revised = withEdits(revised, (await changesFor(location, report)).edits);
  }
  const sources = contextEntries.flatMap(({ sourceEntry, messages }) => messages.map(() => sourceEntry));
  const drafts = revised.flatMap(({ content = [] }, index) =>
    revised[index] === saved[index]
      ? []
      : { type: "context_edit", targetId: sources[index]?.id, replacement: { content } },
  );
  return drafts.length > 0 ? { entries: [...event.entries, ...drafts] } : undefined;
}
