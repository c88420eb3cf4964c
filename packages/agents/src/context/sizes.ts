import type { Marks as EngineMarks } from "@pith/compact/hosts";
import type { Marks } from "./protocol.js";

/**
 * The share of the context that thinning must free. In place of a summary it is large, or the host would soon
 * compact again. For `--keep-under`, it only has to be worth losing the prompt cache.
 */
const FREED_SHARE = { late: 0.6, early: 0.25 };
/** Thinning aims for this share of the messages' size. */
const TARGET_SHARE = 0.3;
/** The assumed size of a host's system text and tool definitions, unless the messages show that it is larger. */
const SYSTEM_TOKENS = 30_000;
/** The range of how many tokens a host counts for each o200k token of the messages, thinking included. */
const SCALE = { least: 1.2, most: 2.2 };

type Stage = keyof Marks;

export function stageAt(contextTokens: number, { early, late }: Marks): Stage | undefined {
  if (late !== undefined && contextTokens >= late) return "late";
  return early !== undefined && contextTokens >= early ? "early" : undefined;
}

/**
 * Converts a host's mark to the engine's marks. `contextTokens` is the host's count of the whole context, and
 * `tokens` is pith's count of the messages.
 */
export function marksAt(stage: Stage, contextTokens: number, tokens: number): EngineMarks {
  const inContext = Math.min(
    Math.max(contextTokens - SYSTEM_TOKENS, tokens * SCALE.least),
    tokens * SCALE.most,
  );
  const toFree = FREED_SHARE[stage] * Math.max(contextTokens, inContext);
  const ceiling = Math.floor(tokens * (1 - toFree / inContext));
  return { low: Math.min(ceiling, Math.floor(tokens * TARGET_SHARE)), ceiling, high: 0 };
}
