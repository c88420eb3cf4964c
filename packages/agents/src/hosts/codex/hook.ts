import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { SMALL_THRESHOLD } from "@pith/core/internal";
import * as z from "zod/mini";
import {
  lines,
  type ShellResult,
  type ToolResult,
  toolResult,
  unhooked,
  unhookedUpTo,
} from "../../hooks/adapter.js";
import { joinText, McpResult, ToolInput } from "../../hooks/blocks.js";
import { readBytes } from "../../hooks/spill.js";
import { matches, parseJsonAs } from "../../schema.js";

/** Codex cuts a longer reply and spills it to a file. */
const REPLY_LIMIT = 10_000;
/** After its hooks, Codex cuts an MCP result to this many characters. */
const MCP_LIMIT = 48_000;
const CUT_IN_PAYLOAD = /…\d+ (tokens|chars) truncated…/;
const CUT_IN_TRANSCRIPT = "\n... command output truncated for persistence ...\n";
/** The record of a command that has just ended is among the last, however long the session. */
const TRANSCRIPT_TAIL_BYTES = 4 * 1024 * 1024;
/** The transcript is written in the background, so the record can be late. */
const RETRY_DELAYS_MS = [0, 20, 80, 200];

const Payload = z.object({
  hook_event_name: z.literal("PostToolUse"),
  tool_name: z.literal("Bash"),
  session_id: z.string(),
  transcript_path: z.nullish(z.string()),
  cwd: z.string(),
  tool_use_id: z.string(),
  tool_input: z.object({ command: z.string() }),
  tool_response: z.string(),
});

const Execution = z.object({
  id: z.string(),
  cwd: z.string().check(z.startsWith("file:")),
  exit_code: z.number(),
  aggregated_output: z.string(),
});
type Execution = z.output<typeof Execution>;

const TranscriptLine = z.object({
  payload: z.object({ type: z.literal("item_completed"), item: Execution }),
});

function findExecution(transcript: string, callId: string): Execution | undefined {
  const size = statSync(transcript, { throwIfNoEntry: false })?.size;
  if (size === undefined) return undefined;
  const length = Math.min(size, TRANSCRIPT_TAIL_BYTES);
  const tail = readBytes(transcript, size - length, length).toString();
  for (const line of tail.split("\n").reverse()) {
    if (!line.includes(callId)) continue;
    const execution = parseJsonAs(TranscriptLine, line)?.payload.item;
    if (execution?.id === callId) return execution;
  }
  return undefined;
}

/** The hook's payload has no exit code. Codex's transcript has it, and more of the output too. */
async function awaitExecution(transcript: string, callId: string): Promise<Execution | undefined> {
  for (const delay of RETRY_DELAYS_MS) {
    await sleep(delay);
    const execution = findExecution(transcript, callId);
    if (execution) return execution;
  }
  return undefined;
}

/** A call made by a code-mode script gives its output to the script, whatever the hook replies. */
function isFromScript(callId: string): boolean {
  return callId.startsWith("exec-");
}

function replyWith(text: string): object {
  return { continue: false, stopReason: "pith condensed the output", reason: text };
}

export async function codex(payload: unknown): Promise<ShellResult | undefined> {
  if (!matches(Payload, payload)) return undefined;
  const { tool_response: shown, tool_use_id: callId, transcript_path: transcript } = payload;
  if (Buffer.byteLength(shown) <= SMALL_THRESHOLD) return undefined;
  const result = {
    kind: "result",
    session: payload.session_id,
    command: payload.tool_input.command,
    unhooked: unhooked(CUT_IN_PAYLOAD.test(shown) ? "cut" : "whole", shown),
  } as const;

  const execution = transcript ? await awaitExecution(transcript, callId) : undefined;
  if (!execution) {
    // Do not replace this result. That would remove its exit status, and after a long wait the payload is
    // only the last chunk.
    return {
      ...result,
      cwd: payload.cwd,
      exitCode: null,
      output: shown,
      partial: true,
      replacement: undefined,
    };
  }

  const status = `Process exited with code ${execution.exit_code}`;
  const reply = (display: string): object => replyWith(lines(status, display));
  const feedsScript = isFromScript(callId);
  return {
    ...result,
    cwd: fileURLToPath(execution.cwd),
    exitCode: execution.exit_code,
    output: execution.aggregated_output,
    partial: execution.aggregated_output.includes(CUT_IN_TRANSCRIPT),
    feedsScript,
    replacement: feedsScript ? undefined : { limit: REPLY_LIMIT, reply },
  };
}

const McpPayload = z.extend(Payload, {
  tool_name: z.string(),
  tool_input: ToolInput,
  tool_response: McpResult,
});

export function codexTool(payload: unknown): ToolResult | undefined {
  if (!matches(McpPayload, payload) || isFromScript(payload.tool_use_id)) return undefined;
  const output = joinText(payload.tool_response.content);
  return toolResult({
    session: payload.session_id,
    cwd: payload.cwd,
    tool: payload.tool_name,
    input: payload.tool_input,
    output,
    unhooked: unhookedUpTo(MCP_LIMIT, output),
    replacement: { limit: REPLY_LIMIT, reply: replyWith },
  });
}
