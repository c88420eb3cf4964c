// OpenCode lets no plugin thin in place of its summary. It does let one change each request, and it compacts by
// the size that the provider reports. So pith thins a little earlier, and the context never gets there.
import type { Edit } from "../../context/protocol.js";
import type { SessionLocation } from "../../plugins/ask.js";
import { couldRepeat, editsFor, marksFor } from "../../plugins/thinning.js";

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
}

/** The room that either version keeps free. */
const RESERVE_TOKENS = { least: 20_000, most: 32_000 };
/** OpenCode measures before a plugin is asked, so one step must fit between pith's mark and its own. */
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

/** pith may be loaded twice, for the user and for the project. Only the first to come edits a request. */
export function claim(request: object): boolean {
  const isFirst = !(REVISED in request);
  Object.defineProperty(request, REVISED, { value: true });
  return isFirst;
}

/** The edits for one request. Without a measure, as for a summary, the conversation is not thinned further. */
export async function editsForRequest(
  location: SessionLocation,
  conversation: { messages: readonly unknown[]; texts: readonly string[] },
  measure?: () => Promise<Measure>,
): Promise<Map<unknown, Edit>> {
  const { messages, texts } = conversation;
  if (!texts.some(couldRepeat)) return new Map();
  const measured = await measure?.().catch(() => undefined);
  const marks = measured ? marksFor(location.session, measured.limit && lateMark(measured.limit)) : {};
  return editsFor(location, { messages, tokens: measured ? tokensOf(measured) : 0, marks });
}
