/** The description that each host gives in `hosts/NAME/setup.ts`, and the pieces that several hosts share. */
import { HOST_TIMEOUT_MS } from "../deadlines.js";
import { type HookCommand, type SetupPart, settingsHook } from "./parts.js";
import type { Shell } from "./shells.js";

export type Option = "no-mod" | "shell-prefix" | "direct-tools" | "keep-under";

/** Parts that are installed together: always, or only with or without an option. */
export interface Feature {
  readonly with?: Option;
  readonly without?: Option;
  readonly parts: readonly SetupPart[];
  readonly gets?: readonly string[];
  readonly lacks?: readonly string[];
  readonly next?: string;
}

export interface Agent {
  readonly title: string;
  /** `by` is the variable that moves the user's settings, and `to` is their path below the folder that it names. */
  readonly moved: { readonly by: string; readonly to: string };
  readonly userFolder: string;
  readonly projectFolder: string;
  /** What `pith doctor` cannot tell from running the hook. */
  readonly caveat?: string;
  /** The shells that may run its hooks. It uses the first that the machine has. The default is Claude Code's list. */
  readonly shells?: { readonly posix: readonly Shell[]; readonly windows: readonly Shell[] };
  features(folder: string, hook: HookCommand): readonly Feature[];
  /** A payload for `pith doctor`. `cwd` is a scratch folder for the files that it names. */
  sample(cwd: string, isPlugin: boolean): object;
  /** The folders, below the user's folder, that hold logs. Each has a pattern that matches the logs' paths. */
  readonly logs: Readonly<Record<string, RegExp>>;
}

export const JSON_LINES = /\.jsonl(?:\.zst)?$/;
export const TIMEOUT_SECONDS = HOST_TIMEOUT_MS / 1000;
export const BOTH = "condensed output from passing and failing commands";
export const TOOLS = "condensed results from MCP tools and searches";
export const THINNING = "old results shortened as the conversation grows, so that it needs fewer summaries";
export const REFERENCES = "a short pointer in place of lines that it has already read";
export const LEDGER = "a record of the session after each summary, with ids for pith recall";
export const NO_LEDGER = "a record of the session after a summary: it has no hook for that";
export const NO_BACKGROUND = "condensed output from commands that run in the background";

export const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

export function ledgerHook(path: string, hook: HookCommand): SetupPart {
  const part = settingsHook(path, {
    event: "SessionStart",
    matcher: "compact",
    hook,
    timeout: TIMEOUT_SECONDS,
  });
  return { ...part, hookIn: undefined };
}

export function resultHook(path: string, matcher: string, hook: HookCommand): SetupPart {
  return settingsHook(path, { event: "PostToolUse", matcher, hook, timeout: TIMEOUT_SECONDS });
}

export function keepingUnder({ keepUnder = 0 }: HookCommand): Feature {
  const size = keepUnder.toLocaleString("en-US");
  return {
    with: "keep-under",
    parts: [],
    gets: [`old results shortened whenever the context reaches ${size} tokens`],
  };
}
