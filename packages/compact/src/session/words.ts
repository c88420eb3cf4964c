/**
 * "Words" are what a person or an agent wrote. Unlike a tool's output, they cannot be produced again. This
 * file tells the two apart.
 */
import type { Entry } from "../transcript/formats/format.js";
import type { ToolUse } from "./tool-uses.js";
import type { ToolKind } from "./tools.js";

/** The tags that hosts put around their own text in a user's message. */
const HOST_TAG =
  /^<(system[-_]reminder|environment_context|user_instructions|skill|skill-context|turn_aborted|local-command-\w+|bash-std\w+|ide_\w+|user_shell_command|system_notification|session_context)[ >]/;
const HOST_OPENING = /^(?:Base directory for this skill:|# AGENTS\.md instructions|\[pith: )/;
const REFUSAL =
  /^(?:Error: )?(?:The user (?:doesn't want to|rejected|denied|declined|dismissed)|\[Operation Cancelled\]|\w+ (?:command )?rejected by user)/;

export type WordsKind = "answer" | "plan" | "report" | "skill";

const WORDS_OF: Partial<Record<ToolKind, WordsKind>> = {
  question: "answer",
  plan: "plan",
  agent: "report",
  skill: "skill",
};

/** Whether the host wrote all of this text, although it stands in a user's message. */
export function isHostText(text: string): boolean {
  const trimmed = text.trim();
  const tag = HOST_TAG.exec(trimmed)?.[1];
  if (!tag) return HOST_OPENING.test(trimmed);
  const closing = `</${tag}>`;
  return trimmed.endsWith(closing) && trimmed.indexOf(closing) === trimmed.length - closing.length;
}

/** Whether the message has text that is not a tool's or the host's. */
export function hasWords({ parts }: Entry): boolean {
  return parts.some(({ kind, text }) => kind === "text" && text !== "" && !isHostText(text));
}

/** The user turned the call down, often with a reason. */
export function isRefusal({ output, result }: ToolUse): boolean {
  const { type } = Object(result?.block.output);
  return type === "execution-denied" || REFUSAL.test(output);
}

/** What kind of words a tool use holds, if any. A skill counts, since the agent goes on following its instructions. */
export function wordsKindOf(use: ToolUse): WordsKind | undefined {
  const kind = WORDS_OF[use.kind];
  return kind !== "plan" && isRefusal(use) ? "answer" : kind;
}
