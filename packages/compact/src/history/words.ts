/** Tells what a person or an agent wrote, which cannot be had again, from what a host or a tool did. */
import type { CallPart } from "../formats/format.js";
import type { Step } from "./steps.js";

/** The tags that hosts put around their own text in a user's message. */
const HOST_TAG =
  /^<(system[-_]reminder|environment_context|user_instructions|skill|skill-context|turn_aborted|local-command-\w+|bash-std\w+|ide_\w+|user_shell_command|system_notification|session_context)[ >]/;
const HOST_OPENING = /^(?:Base directory for this skill:|# AGENTS\.md instructions|\[pith: )/;
const REFUSAL =
  /^(?:Error: )?(?:The user (?:doesn't want to|rejected|denied|declined|dismissed)|\[Operation Cancelled\]|\w+ (?:command )?rejected by user)/;

export type WordsKind = "answer" | "plan" | "report" | "skill";

const TOOLS: readonly [WordsKind, RegExp][] = [
  ["answer", /^(?:ask_?user(?:_?question)?|question|request_user_input|ask_followup_question)$/i],
  ["plan", /^(?:exit_?plan_?mode|create_?plan)$/i],
  ["report", /^(?:task|agent|sub_?agent|(?:wait|read|invoke|delegate_to)_agent|(?:task|agent)_?output)$/i],
  ["skill", /^(?:activate_)?skill$/i],
];

/** Whether the text of a user's message is the host's, from its first word to its last. */
export function isHostText(text: string): boolean {
  const trimmed = text.trim();
  const tag = HOST_TAG.exec(trimmed)?.[1];
  if (!tag) return HOST_OPENING.test(trimmed);
  const closing = `</${tag}>`;
  return trimmed.endsWith(closing) && trimmed.indexOf(closing) === trimmed.length - closing.length;
}

/** The user turned the call down, often with a reason. */
export function isRefusal({ output, result }: Step): boolean {
  const { type } = Object(result?.block.output);
  return type === "execution-denied" || REFUSAL.test(output);
}

/** Whether the tool is one that answers with words. */
export function carriesWords({ name }: CallPart): boolean {
  return TOOLS.some(([, pattern]) => pattern.test(name));
}

/** The kind of words that a step carries, if any. A skill's are instructions that the agent goes on following. */
export function wordsKindOf(step: Step): WordsKind | undefined {
  const kind = TOOLS.find(([, name]) => name.test(step.call.name))?.[0];
  return kind !== "plan" && isRefusal(step) ? "answer" : kind;
}
