import type { Marks as EngineMarks } from "@pith/compact/hosts";
import type { Marks } from "./protocol.js";

/**
 * The share of the context that thinning must free. In place of a summary it is large, or the host would soon
 * compact again. Early, it need only be worth the loss of the prompt cache.
 */
const FREED_SHARE = { late: 0.6, early: 0.25 };
/** The share of the messages to aim for. */
const TARGET_SHARE = 0.3;
/** What a host's system text and tool definitions are taken to need, unless the messages show that it is more. */
const SYSTEM_TOKENS = 30_000;
/** How many of a host's tokens stand for one o200k token of the messages, thinking included. */
const SCALE = { least: 1.2, most: 2.2 };

type Stage = keyof Marks;

export function stageAt(contextTokens: number, { early, late }: Marks): Stage | undefined {
  if (late !== undefined && contextTokens >= late) return "late";
  return early !== undefined && contextTokens >= early ? "early" : undefined;
}

/** The engine's marks for messages of `tokens` o200k tokens, in a context that its host measures as `contextTokens`. */
export function marksAt(stage: Stage, contextTokens: number, tokens: number): EngineMarks {
  const inContext = Math.min(
    Math.max(contextTokens - SYSTEM_TOKENS, tokens * SCALE.least),
    tokens * SCALE.most,
  );
  const toFree = FREED_SHARE[stage] * Math.max(contextTokens, inContext);
  const ceiling = Math.floor(tokens * (1 - toFree / inContext));
  return { low: Math.min(ceiling, Math.floor(tokens * TARGET_SHARE)), ceiling, high: 0 };
}
