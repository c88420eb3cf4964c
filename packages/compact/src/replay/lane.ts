import { cachePrices } from "../shrink/moments.js";
import { type Engine, type Memory, step } from "../step.js";
import { anthropic } from "../transcript/formats/anthropic.js";
import type { Entry, Format } from "../transcript/formats/format.js";
import type { Transcript } from "../transcript/transcript.js";
import { holderOf, type Needs, rereadFor, visibleTextOf } from "./needs.js";
import { emptyStageTotals, type StageTotals } from "./totals.js";

/** The usual size of a host's system text and tool definitions, which logs do not record. */
export const SYSTEM_TOKENS = 20_000;
/** The price of one token of a reply, where an uncached input token costs 1. */
const REPLY_PRICE = 5;
/** The size of the reply that asks for missing lines. */
const ASKING_TOKENS = 100;

export interface LoggedRequest {
  /** The messages before it, as they were logged. */
  readonly history: readonly Entry[];
  readonly idleSeconds: number;
  readonly replyTokens: number;
  readonly needs: Needs;
}

/** Replays one session's requests as they would have been sent with one stage of pith, and adds up their cost. */
export class Lane {
  readonly totals: StageTotals = emptyStageTotals();
  readonly #engine: Engine;
  readonly #empty: Transcript;
  readonly #isLogged: boolean;
  #sent: readonly Entry[] = [];
  #memory: Memory = {};
  /** How many of the logged messages have been replayed. */
  #taken = 0;

  /** With `isLogged`, the lane measures the session as it was logged, without pith. */
  constructor(transcript: Transcript, engine: Engine, isLogged: boolean) {
    this.#engine = engine;
    this.#empty = { ...transcript, format: withRereads(transcript.format), isFormatGiven: true, entries: [] };
    this.#isLogged = isLogged;
  }

  /** Returns the size of the request, and whether the agent would have lacked something. */
  async request({
    history,
    idleSeconds,
    replyTokens,
    needs,
  }: LoggedRequest): Promise<{ tokens: number; isMiss: boolean }> {
    const tokens = await this.#send(history.slice(this.#taken), idleSeconds, replyTokens);
    this.#taken = history.length;
    const isMissing = (text: string): boolean => !this.#isLogged && !holderOf(this.#sent, text);
    const lines = needs.lines.filter(isMissing);
    const missing = [...lines, ...needs.names.filter(isMissing)];
    if (missing.length === 0) return { tokens, isMiss: false };

    this.totals.misses += 1;
    this.totals.editMisses += Number(lines.length > 0);
    await this.#send(rereading(`reread_${history.length}`, rereadFor(missing, history)), 0, ASKING_TOKENS);
    return { tokens, isMiss: true };
  }

  async #send(added: readonly Entry[], idleSeconds: number, replyTokens: number): Promise<number> {
    const { counter, hostLimits } = this.#engine;
    const before = this.#sent;
    const transcript = { ...this.#empty, entries: [...before, ...added] };
    const request = {
      transcript,
      firstNew: before.length,
      idleSeconds,
      systemTokens: SYSTEM_TOKENS,
      excessTokens: 0,
    };
    const {
      entries,
      memory = {},
      archiveId,
    } = this.#isLogged
      ? { entries: transcript.entries, memory: undefined, archiveId: undefined }
      : await step({ ...request, memory: this.#memory }, this.#engine);
    this.#sent = entries;
    this.#memory = memory;

    const isChanged = (entry: Entry, at: number): boolean =>
      visibleTextOf(entry) !== visibleTextOf(entries[at] ?? entry);
    const unchanged = archiveId ? before.slice(0, Math.max(0, before.findIndex(isChanged))) : before;
    const tokens = counter.entries(entries);
    const cached = idleSeconds > hostLimits.cacheSeconds ? 0 : SYSTEM_TOKENS + counter.entries(unchanged);
    const { read, write } = cachePrices(hostLimits.cacheSeconds);
    this.totals.sent += tokens;
    this.totals.cost += cached * read + (SYSTEM_TOKENS + tokens - cached) * write + replyTokens * REPLY_PRICE;
    return tokens;
  }
}

/**
 * A made-up call and result in which the agent reads the missing text again. They are in Anthropic's format,
 * whatever the log's format is.
 */
function rereading(id: string, text: string): Entry[] {
  return [
    { isReread: true, role: "assistant", content: [{ type: "tool_use", id, name: "recall", input: {} }] },
    { isReread: true, role: "user", content: [{ type: "tool_result", tool_use_id: id, content: text }] },
  ].map(anthropic.read);
}

function withRereads(format: Format): Format {
  return {
    ...format,
    read: (message) => (message.isReread ? anthropic : format).read(message),
    write: (message, parts) => (message.isReread ? anthropic : format).write(message, parts),
  };
}
