// A mod may replace the conversation only while Claude Code compacts it. So pith looks at each result and
// prompt as it arrives. When thinning is due, it lowers Claude Code's compaction threshold for one request.
import { couldShrinkOnArrival } from "@pith/compact/plugins";
import type { ContextReport, Revision } from "../../context/protocol.js";
import { settings } from "../../plugins/settings.js";
import { ask, type Engine, type Usage } from "./engine.js";
import {
  type Block,
  canRebuildReplies,
  detach,
  editedRows,
  idsOf,
  isAllText,
  type Row,
  reportedRows,
  textOf,
} from "./rows.js";

/** A sub-agent's id, or nothing for the main conversation. */
type AgentId = string | undefined;

export interface Compaction {
  trigger: string;
  agentId?: string;
  instructions?: string;
  messages: Row[];
}

interface Loop {
  retryAt?: number | undefined;
  /** How many more requests must pass before the next thinning. */
  wait: number;
  /** When its last reply came, in milliseconds. */
  repliedAt?: number;
  /** The rows that the last thinning returned. Claude Code appends each of them as if it were new. */
  rebuilt?: Set<string>;
}

/** Claude Code gives up on a session that compacts twice within this many requests. */
const LEAST_WAIT = 4;
const SHORT_CACHE_SECONDS = 300;
const CACHE_SECONDS: Readonly<Record<string, number>> = { "5m": SHORT_CACHE_SECONDS, "1h": 3600 };

const loops = new Map<AgentId, Loop>();
/** Set while the threshold is lowered. The threshold applies to the main conversation and all sub-agents at once. */
let pending: { readonly agentId: AgentId; readonly usersThreshold: string | undefined } | undefined;
/** Doubles each time that Claude Code fails to compact when asked, as when the user has turned that off. */
let waitAfterRefusal = LEAST_WAIT;
/** True while the mod itself has asked for a compaction, between two turns. */
let isBetweenTurns = false;

function loopOf(agentId: AgentId): Loop {
  const loop = loops.get(agentId) ?? { wait: 0 };
  loops.set(agentId, loop);
  return loop;
}

/** Claude Code reports the size only of the main conversation, not of a sub-agent's. */
async function measure(
  $: Engine,
  agentId: AgentId,
): Promise<Omit<ContextReport, "messages"> & { idleSeconds: number }> {
  const { context, promptCache }: Usage = agentId ? { context: {} } : await $.session.usage();
  const cacheSeconds = CACHE_SECONDS[promptCache?.ttl ?? ""];
  const { repliedAt } = loopOf(agentId);
  // For a resumed session, only Claude Code knows whether the cache has expired.
  const afterResume = cacheSeconds && !promptCache?.isWarm ? cacheSeconds + 1 : 0;
  const idleSeconds = repliedAt === undefined ? afterResume : (Date.now() - repliedAt) / 1000;
  return { tokens: context.tokens ?? 0, marks: { early: settings.keepUnder }, cacheSeconds, idleSeconds };
}

async function lowerThreshold($: Engine, agentId: AgentId): Promise<void> {
  const usersThreshold = await $.env.get("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE");
  if (pending) return;
  pending = { agentId, usersThreshold };
  await $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", "1");
}

async function restoreThreshold($: Engine): Promise<void> {
  await $.env.set("CLAUDE_AUTOCOMPACT_PCT_OVERRIDE", pending?.usersThreshold);
  pending = undefined;
}

/** Call when the main conversation or a sub-agent has got a reply or ended. Any compaction has happened by then. */
export async function noteReply($: Engine, agentId: AgentId): Promise<void> {
  loopOf(agentId).repliedAt = Date.now();
  if (!pending || pending.agentId !== agentId) return;
  await restoreThreshold($);
  loopOf(agentId).wait = waitAfterRefusal;
  waitAfterRefusal *= 2;
}

function keyOf(row: Row): string {
  return idsOf(row).join() || row.text;
}

function rowOf(content: readonly Block[]): Row {
  const results = content.filter(({ type }) => type === "tool_result");
  const toolResults = results.map(({ tool_use_id = "", content, is_error }) => ({
    tool_use_id,
    text: textOf(content),
    isError: is_error,
    isFixed: !isAllText(content),
  }));
  return { role: "user", text: textOf([...content]), toolUses: [], toolResults };
}

/**
 * Puts references into an arriving prompt or result, and asks for a compaction if thinning is due. `mayThin`
 * is false when that would also affect another conversation.
 */
export async function takeIn(
  $: Engine,
  agentId: AgentId,
  content: Block[],
  mayThin: boolean,
): Promise<Block[]> {
  const loop = loopOf(agentId);
  const arriving = rowOf(content);
  if (loop.rebuilt?.delete(keyOf(arriving))) return content;
  const earlier = await $.session.messages({ agentId });
  if (!Array.isArray(earlier)) return content;
  const answered = new Set([...earlier, arriving].flatMap(idsOf));
  const lastReply = earlier.findLast(({ role }) => role === "assistant");
  const isLastBeforeRequest = lastReply?.toolUses.every(({ tool_use_id }: Row["toolUses"][number]) =>
    answered.has(tool_use_id),
  );
  if (isLastBeforeRequest) loop.wait -= 1;

  const measured = await measure($, agentId);
  const hasLongResult = arriving.toolResults?.some(({ text }) => couldShrinkOnArrival(text));
  const isGoodMoment =
    arriving.text !== "" || measured.idleSeconds > (measured.cacheSeconds ?? SHORT_CACHE_SECONDS);
  if (answered.size === 0 || !(hasLongResult || isGoodMoment)) return content;
  const sent = await $.session.messages({ as: "api", agentId });
  if (!Array.isArray(sent)) return content;

  const canThin = mayThin && isLastBeforeRequest && loop.wait < 0 && canRebuildReplies(sent);
  const messages = [...reportedRows(detach(earlier, sent)), arriving];
  const report: ContextReport = {
    ...measured,
    messages,
    retryAt: loop.retryAt,
    thinning: canThin ? "ask" : "never",
  };
  const { edits = [], isDue, retryAt } = (await ask<Revision>($, "context", report)) ?? {};
  loop.retryAt = retryAt;
  if (isDue) await lowerThreshold($, agentId);
  return content.map((block) => {
    const text = edits.find(({ id }) => id === block.tool_use_id)?.text;
    return text === undefined ? block : { ...block, content: text };
  });
}

async function thinnedRows(
  $: Engine,
  { agentId, messages }: Compaction,
  isOwn: boolean,
): Promise<Row[] | undefined> {
  const sent = await $.session.messages({ as: "api", agentId });
  if (!Array.isArray(sent) || !canRebuildReplies(sent)) return undefined;
  const detached = detach(messages, sent);
  const occasion = isOwn ? { thinning: "now" } : { marks: { late: 0 } };
  const report = { ...(await measure($, agentId)), messages: reportedRows(detached), ...occasion };
  const revision = await ask<Revision>($, "context", report);
  const rows = revision?.isThinned ? editedRows(detached, sent, revision.edits) : undefined;
  const rebuilt = new Set(rows?.map(keyOf));
  Object.assign(loopOf(agentId), {
    wait: LEAST_WAIT,
    retryAt: isOwn ? revision?.retryAt : undefined,
    rebuilt,
  });
  return rows;
}

/** Answers Claude Code's compaction with the thinned messages. Returns undefined to let it write its own summary. */
export async function answerCompaction($: Engine, compaction: Compaction): Promise<object | undefined> {
  const { trigger, agentId, instructions } = compaction;
  const isOwn = isBetweenTurns ? trigger === "plugin" : trigger === "auto" && pending !== undefined;
  if (trigger === "precompute" || (isOwn && pending && pending.agentId !== agentId))
    return { skip: "pith thins the conversation when that is due" };
  if (isOwn && pending) {
    await restoreThreshold($);
    waitAfterRefusal = LEAST_WAIT;
  }
  // A user who gives instructions, as in `/compact keep the plan`, wants a summary.
  const messages = instructions?.trim() ? undefined : await thinnedRows($, compaction, isOwn);
  // Tells the hook that adds a ledger whether this was a thinning. That hook runs after every compaction.
  await $.env.set("PITH_THINNED", messages && (await $.session.id()));
  if (messages) return { messages };
  return isOwn ? { skip: "pith found too little to leave out" } : undefined;
}

/** With automatic compaction off, `--keep-under` is still applied between the turns of an interactive session. */
export async function thinBetweenTurns($: Engine): Promise<void> {
  if (!settings.keepUnder || waitAfterRefusal === LEAST_WAIT || loopOf(undefined).retryAt) return;
  if ((await measure($, undefined)).tokens < settings.keepUnder) return;
  isBetweenTurns = true;
  await $.session.compact().catch(() => undefined);
  isBetweenTurns = false;
}
