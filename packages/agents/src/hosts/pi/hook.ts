import * as z from "zod/mini";
import {
  lines,
  type ShellResult,
  type SpillFile,
  type ToolResult,
  toolResult,
  unhooked,
} from "../../hooks/adapter.js";
import { joinText, TextBlock, TextBlocks, ToolInput } from "../../hooks/blocks.js";
import { pluginPayload } from "../../hooks/plugin.js";
import { spillFile } from "../../hooks/spill.js";
import { matches } from "../../schema.js";

const STATUS_LINE = /\n\nCommand exited with code \d+$/;
const CUT_NOTICE = /\n\n\[Showing [^\n]*\]$/;
/** Of other tools' long results, pi shows the two ends. */
const TWO_ENDS =
  /^Warning: truncated output .*\n.*\n\n([\s\S]*?)…\d+ \w+ truncated…([\s\S]*)\n\n\[Full output: .*\]$/;

const Payload = pluginPayload(
  "tool_result",
  z.object({
    toolName: z.enum(["bash", "powershell"]),
    // A nested call feeds a script, not the model.
    parentToolCallId: z.optional(z.never()),
    input: z.object({ command: z.string() }),
    content: z.tuple([TextBlock]),
    details: z.nullish(
      z.object({ truncation: z.optional(z.unknown()), fullOutputPath: z.optional(z.string()) }),
    ),
    // A timeout or a refusal has no exit code, and so does not match.
    structuredContent: z.object({ exit_code: z.number() }),
  }),
);

export function pi(payload: unknown): ShellResult | undefined {
  if (!matches(Payload, payload)) return undefined;
  const { input, content, details, structuredContent } = payload.event;
  const exitCode = structuredContent.exit_code;
  // Use `content`, not the structured copy, because only `content` has the redactions of earlier extensions.
  const shown = exitCode === 0 ? content[0].text : content[0].text.replace(STATUS_LINE, "");
  const isCut = details?.truncation !== undefined;
  const output = isCut
    ? spillFile(details.fullOutputPath ?? "", "tail", shown.replace(CUT_NOTICE, ""))
    : shown;
  if (output === undefined) return undefined;

  return {
    kind: "result",
    session: payload.session,
    cwd: payload.cwd,
    command: input.command,
    exitCode,
    output,
    partial: false,
    unhooked: unhooked(isCut ? "cut" : "whole", shown),
    replacement: { reply: (display) => ({ text: lines(display, `Command exited with code ${exitCode}`) }) },
  };
}

const ToolPayload = pluginPayload(
  "tool_result",
  z.object({
    toolName: z.string(),
    parentToolCallId: z.optional(z.never()),
    input: ToolInput,
    content: TextBlocks,
    details: z.nullish(
      z.object({
        fullOutputPath: z.optional(z.string()),
        calls: z.optional(z.array(z.object({ name: z.string() }))),
      }),
    ),
    isError: z.literal(false),
  }),
);

function fileWithEnds(path: string, shown: string): SpillFile | undefined {
  const [, head, tail] = TWO_ENDS.exec(shown) ?? [];
  if (head === undefined || tail === undefined) return undefined;
  return spillFile(path, "head", head) && spillFile(path, "tail", tail);
}

export function piTool(payload: unknown): ToolResult | undefined {
  if (!matches(ToolPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { toolName: tool, input, content, details } = event;
  // The first block of a script's result says how the script ended.
  const status = tool === "codemode" ? content[0]?.text : undefined;
  const shown = joinText(status === undefined ? content : content.slice(1));
  const path = details?.fullOutputPath;
  const output = path === undefined ? shown : fileWithEnds(path, shown);
  if (output === undefined) return undefined;

  return toolResult({
    session,
    cwd,
    tool,
    input,
    innerTools: details?.calls?.map(({ name }) => name),
    output,
    unhooked: unhooked(path === undefined ? "whole" : "cut", shown),
    replacement: { reply: (display) => ({ text: lines(status, display) }) },
  });
}
