// A plugin cannot replace OpenCode's summary, but it can change each request. OpenCode compacts by the size
// that the provider reports. So pith thins a little earlier, and the context never reaches that size.
import { couldShrinkOnArrival } from "@pith/compact/plugins";
import type { SessionLocation } from "../../plugins/ask.js";
import { type Changes, changesFor, secondsSince } from "../../plugins/thinning.js";

export interface Usage {
  input: number;
  output: number;
  reasoning: number;
  cache: { read: number; write: number };
}

export interface ModelLimit {
  context: number;
  input?: number;
  output: number;
}

/** What the host knows of the context's size. */
export interface Measure {
  usage: Usage | undefined;
  limit: ModelLimit | undefined;
  /** The results that came after the usage was reported. */
  newTexts: readonly string[];
  /** When the last request was sent, in milliseconds. */
  requestedAt: number | undefined;
}

/** The tokens that OpenCode 1 and 2 keep free in the window. */
const RESERVE_TOKENS = { least: 20_000, most: 32_000 };
/**
 * OpenCode checks the size before it asks a plugin. So pith's mark must be at least one step's growth below OpenCode's.
 */
const LATE_SHARE = 0.85;
const CHARACTERS_PER_TOKEN = 4;
const REVISED = Symbol.for("pith.revised");

function lateMark({ context, input, output }: ModelLimit): number {
  const forReply = Math.max(RESERVE_TOKENS.least, Math.min(output, RESERVE_TOKENS.most));
  return (input ? input - RESERVE_TOKENS.least : context - forReply) * LATE_SHARE;
}

function tokensOf({ usage, newTexts }: Measure): number {
  if (!usage) return 0;
  const { input, output, reasoning, cache } = usage;
  const added = Math.ceil(newTexts.join("").length / CHARACTERS_PER_TOKEN);
  return input + output + reasoning + cache.read + cache.write + added;
}

/** pith may be loaded twice, for the user and for the project. Only the copy that runs first edits a request. */
export function claim(request: object): boolean {
  const isFirst = !(REVISED in request);
  Object.defineProperty(request, REVISED, { value: true });
  return isFirst;
}

/** The changes for one request. Without `measure`, as in a request for a summary, no new thinning is done. */
export async function changesForRequest(
  location: SessionLocation,
  conversation: { messages: readonly unknown[]; texts: readonly string[] },
  measure?: () => Promise<Measure>,
): Promise<Changes> {
  const { messages, texts } = conversation;
  if (!texts.some(couldShrinkOnArrival)) return { edits: new Map(), isThinned: false };
  const measured = await measure?.().catch(() => undefined);
  if (!measured) return changesFor(location, { messages, tokens: 0, thinning: "never" });
  const late = measured.limit && lateMark(measured.limit);
  return changesFor(location, {
    messages,
    tokens: tokensOf(measured),
    late,
    idleSeconds: secondsSince(measured.requestedAt),
  });
}
