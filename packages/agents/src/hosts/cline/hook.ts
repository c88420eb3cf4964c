import * as z from "zod/mini";
import { lines, type ShellResult, type ToolResult, toolResult, unhookedUpTo } from "../../hooks/adapter.js";
import { joinText, McpResult, ToolInput } from "../../hooks/blocks.js";
import { PLUGIN_REPLACEMENT, pluginPayload } from "../../hooks/plugin.js";
import { matches } from "../../schema.js";

/** After hooks have run, Cline cuts the middle out of a result that is longer than this. */
const SHOWN_CHARACTERS = 8000;
const EXIT_LINE = /^\[Command exited with code (\d+)\]\n/;
/** Cline marks a very long result that it cut before any hook ran. */
const CUT_MARK = /^\[\.\.\. output truncated: \d+ chars total\./m;

const Payload = pluginPayload(
  "command",
  z.object({ command: z.string(), result: z.string(), success: z.boolean() }),
);

export function cline(payload: unknown): ShellResult | undefined {
  if (!matches(Payload, payload)) return undefined;
  const { command, result, success } = payload.event;
  const [status = "", exitCode = 0] = (!success && EXIT_LINE.exec(result)) || [];
  // A timeout or a refusal has no status.
  if (!success && !status) return undefined;
  const output = result.slice(status.length);
  return {
    kind: "result",
    session: payload.session,
    cwd: payload.cwd,
    command,
    exitCode: Number(exitCode),
    output,
    partial: CUT_MARK.test(output),
    unhooked: unhookedUpTo(SHOWN_CHARACTERS, output),
    replacement: {
      limit: SHOWN_CHARACTERS,
      reply: (display) => ({ text: lines(`[Command exited with code ${exitCode}]`, display) }),
    },
  };
}

const ToolPayload = pluginPayload(
  "tool",
  z.object({ tool: z.string(), input: ToolInput, output: McpResult }),
);

export function clineTool(payload: unknown): ToolResult | undefined {
  if (!matches(ToolPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const output = joinText(event.output.content);
  const replacement = { ...PLUGIN_REPLACEMENT, limit: SHOWN_CHARACTERS };
  return toolResult({
    ...event,
    session,
    cwd,
    output,
    unhooked: unhookedUpTo(SHOWN_CHARACTERS, output),
    replacement,
  });
}
