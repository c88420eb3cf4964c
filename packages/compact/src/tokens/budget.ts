import { asString, stringifyJson } from "../json.js";
import type { Transcript } from "../transcript/transcript.js";
import { type CountTokens, type Scale, TokenCounter, UNSCALED } from "./counter.js";
import { countO200k } from "./o200k.js";
import { usableTokens } from "./window.js";

/** Fitted to the usage that Claude reported, against o200k counts. It is also used when the model is unknown. */
const CLAUDE_SCALE: Scale = { factor: 1.23, perCall: 45 };
/** Anthropic says that the tokenizer of Opus 4.7 and Sonnet 5 gives about 30% more tokens. */
const NEWER_CLAUDE_SCALE: Scale = { factor: 1.6, perCall: 45 };
const OPENAI_SCALE: Scale = { factor: 1, perCall: 12 };

export interface BudgetOptions {
  /** The most tokens that the result may have, system text included. */
  readonly budget?: number | undefined;
  /** The model's window, to derive a budget from. Sizes are then estimates of the provider's own count. */
  readonly contextWindow?: number | undefined;
  /** Room for the reply. Default: the request's own limit, or 8,192, or a quarter of a small window. */
  readonly replyTokens?: number | undefined;
  /** The tool definitions that share the window. Default: the request's. */
  readonly tools?: unknown;
  /** The input tokens that the provider reported for this transcript. It replaces the built-in margin. */
  readonly reportedTokens?: number | undefined;
  /** Your own token counter. It replaces the o200k tokenizer, and the margin that pith adds to that one's counts. */
  readonly countTokens?: CountTokens | undefined;
}

export interface ResolvedBudget {
  readonly tokens: number;
  readonly counter: TokenCounter;
}

export function resolveBudget(transcript: Transcript, options: BudgetOptions): ResolvedBudget {
  const { budget, contextWindow, countTokens } = options;
  for (const name of ["budget", "contextWindow", "replyTokens", "reportedTokens"] as const) {
    const value = options[name] ?? 1;
    if (!Number.isSafeInteger(value) || value < 1)
      throw new RangeError(`${name} must be a positive whole number`);
  }
  const { request } = transcript;
  const tools = options.tools ?? request.tools;
  const toolText = tools ? stringifyJson(tools) : "";
  const hasFullSizeImages = versionOf(asString(request.model), /gpt-(\d+)(?:\.(\d))?/) >= 5.5;
  const counter = new TokenCounter(countTokens ?? countO200k, {
    ...scaleFor(transcript, toolText, options),
    hasFullSizeImages,
  });
  if (budget !== undefined) return { tokens: budget, counter };
  if (contextWindow === undefined) throw new RangeError("give either a budget or a contextWindow");

  const limit = request.max_tokens ?? request.max_completion_tokens ?? request.max_output_tokens;
  const reply = options.replyTokens ?? (typeof limit === "number" ? limit : undefined);
  return { tokens: Math.max(0, usableTokens(contextWindow, reply) - counter.text(toolText)), counter };
}

function scaleFor(transcript: Transcript, toolText: string, options: BudgetOptions): Scale {
  if (options.reportedTokens !== undefined) {
    const counter = new TokenCounter(options.countTokens ?? countO200k);
    const counted =
      counter.entries([...transcript.systemEntries, ...transcript.entries]) + counter.text(toolText);
    // Usage can leave out cached tokens, so it is never trusted to lower the count.
    return { factor: Math.max(1, options.reportedTokens / Math.max(1, counted)), perCall: 0 };
  }
  if (options.budget !== undefined || options.countTokens) return UNSCALED;
  return scaleOfModel(asString(transcript.request.model));
}

export function scaleOfModel(model: string): Scale {
  if (/^(openai\/)?(gpt-|o\d)/.test(model)) return OPENAI_SCALE;
  const version = versionOf(model, /claude-[a-z]+-(\d\d?)(?:[-.](\d))?(?!\d)/);
  return version >= 4.7 ? NEWER_CLAUDE_SCALE : CLAUDE_SCALE;
}

/** The pattern captures the major and the minor number. A name that does not match has version 0. */
function versionOf(model: string, pattern: RegExp): number {
  const [, major = 0, minor = 0] = pattern.exec(model) ?? [];
  return Number(`${major}.${minor}`);
}
