// Claude Code's results that do not come from a shell in the foreground.
import { basename, dirname, join } from "node:path";
import * as z from "zod/mini";
import {
  type Captured,
  lines,
  type ShellResult,
  type ToolResult,
  toolResult,
  unhooked,
} from "../../hooks/adapter.js";
import { joinText, TextBlocks, ToolInput } from "../../hooks/blocks.js";
import { PLUGIN_REPLACEMENT, pluginPayload } from "../../hooks/plugin.js";
import { isInside, readBytes, spillFile } from "../../hooks/spill.js";
import { matches } from "../../schema.js";
import { STUB_BYTES } from "./hook.js";
import { claudeFolder, hasOtherHook } from "./other-hooks.js";

/** Past so many characters, Claude Code saves a result to a file and shows a stub. */
const MCP_LIMIT = 50_000;
const GREP_LIMIT = 20_000;
const PREVIEW_STUB =
  /^<persisted-output>\n[^\n]*saved to: (.+)\n\nPreview [^\n]*\n([\s\S]*)\n\.\.\.\n<\/persisted-output>$/;
/** An MCP result of over 25,000 tokens gets a stub with no preview. */
const BARE_STUB =
  /^Error: result \([^)\n]*\) exceeds maximum allowed tokens\. Output has been saved to (.+)\.\n/;

/** A tool could have printed any path, so accept only the folder where Claude Code saves this session's results. */
function isSavedResult(path: string, session: string): boolean {
  const projects = join(claudeFolder(), "projects");
  const folder = dirname(path);
  const isOwn = basename(folder) === "tool-results" && basename(dirname(folder)) === session;
  return isOwn && isInside(projects, path);
}

function readShown(
  shown: string,
  { session, cwd, tool }: Pick<ToolResult, "session" | "cwd" | "tool">,
): Captured | undefined {
  // Other hooks saw only this stub, so they had no chance to redact the file.
  if (BARE_STUB.test(shown) && hasOtherHook(tool, cwd)) return undefined;
  const [, path, preview = ""] = PREVIEW_STUB.exec(shown) ?? BARE_STUB.exec(shown) ?? [];
  if (path === undefined) return { output: shown, unhooked: unhooked("whole", shown) };
  const output = isSavedResult(path, session) ? spillFile(path, "head", preview) : undefined;
  return output && { output, unhooked: unhooked("stub", shown) };
}

const ModPayload = pluginPayload(
  "tool.call",
  z.object({
    call: z.looseObject({ tool: z.string(), tool_use_id: z.string() }),
    outcome: z.object({
      text: z.string(),
      isError: z.optional(z.literal(false)),
      result: z.optional(z.unknown()),
    }),
  }),
);

export function claudeModTool(payload: unknown): ToolResult | undefined {
  if (!matches(ModPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { tool, tool_use_id: _id, agentId: _agent, ...input } = event.call;
  const { text, result } = event.outcome;
  if (Array.isArray(result) && !matches(TextBlocks, result)) return undefined;
  const captured = readShown(text, { session, cwd, tool });
  if (!captured) return undefined;
  return toolResult({ session, cwd, tool, input, ...captured, replacement: PLUGIN_REPLACEMENT });
}

const GrepResponse = z.looseObject({ mode: z.literal("content"), content: z.string() });

const HookPayload = z.object({
  hook_event_name: z.literal("PostToolUse"),
  tool_name: z.string(),
  session_id: z.string(),
  cwd: z.string(),
  tool_input: ToolInput,
  tool_response: z.union([z.string(), TextBlocks, GrepResponse]),
  // Codex and Cursor send payloads of the same form.
  turn_id: z.optional(z.never()),
  conversation_id: z.optional(z.never()),
});

/** The settings hook, which is called before a long result is saved to a file. */
export function claudeHookTool(payload: unknown): ToolResult | undefined {
  if (!matches(HookPayload, payload)) return undefined;
  const { session_id: session, cwd, tool_name: tool, tool_input: input, tool_response: response } = payload;
  const isGrep = matches(GrepResponse, response);
  const mcpText = (): string => (Array.isArray(response) ? joinText(response) : String(response));
  const text = isGrep ? response.content : mcpText();
  const limit = isGrep ? GREP_LIMIT : MCP_LIMIT;
  const captured: Captured | undefined =
    text.length > limit
      ? { output: text, unhooked: { form: "stub", bytes: STUB_BYTES } }
      : readShown(text, { session, cwd, tool });
  if (!captured) return undefined;

  function reply(display: string): object {
    const updatedToolOutput = isGrep ? { ...response, content: display } : [{ type: "text", text: display }];
    return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
  }
  return toolResult({ session, cwd, tool, input, ...captured, replacement: { limit, reply } });
}

/** Claude Code adds this line to a background command's file when the command has ended. */
const EXIT_TRAILER = /\n\[exited with code (\d+)\]\n$/;
const TRAILER_BYTES = 40;

const BackgroundPayload = pluginPayload(
  "background.read",
  z.object({
    command: z.string(),
    // Only a read of the whole file counts. A read of some lines is left alone.
    call: z.object({ file_path: z.string(), offset: z.optional(z.never()), limit: z.optional(z.never()) }),
    outcome: z.object({
      text: z.string(),
      result: z.object({
        file: z.object({ content: z.string(), numLines: z.number(), totalLines: z.number() }),
      }),
    }),
  }),
);

/** The model gets a background command's output by reading its file. */
export function claudeBackground(payload: unknown): ShellResult | undefined {
  if (!matches(BackgroundPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { text, result } = event.outcome;
  const output = spillFile(event.call.file_path, "head", result.file.content);
  if (!output) return undefined;
  const end = readBytes(output.path, Math.max(0, output.size - TRAILER_BYTES), TRAILER_BYTES).toString();
  const exitCode = EXIT_TRAILER.exec(end)?.[1];
  if (exitCode === undefined) return undefined;
  return {
    kind: "result",
    session,
    cwd,
    command: event.command,
    exitCode: Number(exitCode),
    output,
    partial: false,
    unhooked: unhooked(result.file.numLines < result.file.totalLines ? "cut" : "whole", text),
    replacement: { reply: (display) => ({ text: lines(`Exit code ${exitCode}`, display) }) },
  };
}
