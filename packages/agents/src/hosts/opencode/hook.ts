import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import * as z from "zod/mini";
import {
  type Captured,
  lines,
  type ShellResult,
  type SpillFile,
  type ToolResult,
  toolResult,
  unhooked,
  unhookedUpTo,
} from "../../hooks/adapter.js";
import { joinText, McpResult, TextBlock, TextBlocks, ToolInput } from "../../hooks/blocks.js";
import { PLUGIN_REPLACEMENT, pluginPayload } from "../../hooks/plugin.js";
import { isInside, spillFile } from "../../hooks/spill.js";
import { matches } from "../../schema.js";

const V2_NOTICE = /\n\[showing [^\n]*; full output saved to ([^\n]+)\]$/;
const V2_SPILL_NAME = /^sh_\w+\.out$/;
const V1_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: .+\n\n/;
const V1_HEAD_NOTICE = /\n\n\.\.\.\d+ (lines|bytes) truncated\.\.\.\n\n[\s\S]*$/;
/** After its hooks, OpenCode cuts a result to its first lines and characters. */
const SHOWN_LINES = 2000;
const SHOWN_CHARACTERS = 50 * 1024;

const Input = z.object({ command: z.string(), workdir: z.optional(z.string()) });

interface Call {
  readonly input: z.input<typeof Input>;
  readonly exitCode: number;
  readonly shown: string;
  readonly output: string | SpillFile | undefined;
}

function toResult(place: { session: string; cwd: string }, call: Call): ShellResult | undefined {
  const { input, exitCode, shown, output } = call;
  if (output === undefined) return undefined;
  return {
    kind: "result",
    session: place.session,
    cwd: resolve(place.cwd, input.workdir ?? "."),
    command: input.command,
    exitCode,
    output,
    partial: false,
    unhooked: unhooked(typeof output === "string" ? "whole" : "cut", shown),
    replacement: { reply: (display) => ({ text: lines(display, `Exited with code ${exitCode}`) }) },
  };
}

const V2Payload = pluginPayload(
  "execute.after",
  z.object({
    tool: z.literal("shell"),
    input: Input,
    result: z.object({
      content: z.tuple([TextBlock], z.unknown()),
      metadata: z.object({
        status: z.literal("completed"),
        exit: z.number(),
        truncated: z.boolean(),
        timeout: z.optional(z.literal(false)),
      }),
    }),
  }),
);

function v2Spill(shown: string): SpillFile | undefined {
  const notice = V2_NOTICE.exec(shown);
  const path = notice?.[1];
  if (!notice || !path || !V2_SPILL_NAME.test(basename(path))) return undefined;
  const data = process.env.XDG_DATA_HOME || join(homedir(), ".local", "share");
  // The command could have printed any path, so accept only the folder in which OpenCode saves output.
  if (!isInside(join(data, "opencode", "shell"), path)) return undefined;
  return spillFile(path, "tail", shown.slice(0, notice.index));
}

export function opencode2(payload: unknown): ShellResult | undefined {
  if (!matches(V2Payload, payload)) return undefined;
  const { input, result } = payload.event;
  const shown = result.content[0].text;
  const output = result.metadata.truncated ? v2Spill(shown) : shown;
  return toResult(payload, { input, exitCode: result.metadata.exit, shown, output });
}

const V1Payload = pluginPayload(
  "tool.execute.after",
  z.object({
    call: z.object({ tool: z.literal("bash"), args: Input }),
    // `exit` is null after a timeout.
    result: z.object({
      output: z.string(),
      metadata: z.object({ exit: z.number(), truncated: z.boolean(), outputPath: z.optional(z.string()) }),
    }),
  }),
);

export function opencode1(payload: unknown): ShellResult | undefined {
  if (!matches(V1Payload, payload)) return undefined;
  const { call, result } = payload.event;
  const { exit, truncated, outputPath = "" } = result.metadata;
  const shown = result.output;
  const output = truncated ? spillFile(outputPath, "tail", shown.replace(V1_NOTICE, "")) : shown;
  return toResult(payload, { input: call.args, exitCode: exit, shown, output });
}

function uncut(output: string): Captured {
  const shown = output.split("\n", SHOWN_LINES).join("\n");
  return { output, unhooked: unhookedUpTo(Math.min(shown.length, SHOWN_CHARACTERS), output) };
}

const V2ToolPayload = pluginPayload(
  "execute.after",
  z.object({
    tool: z.string(),
    input: ToolInput,
    result: z.object({
      content: TextBlocks,
      metadata: z.optional(z.object({ toolCalls: z.optional(z.array(z.object({ tool: z.string() }))) })),
    }),
  }),
);

export function opencode2Tool(payload: unknown): ToolResult | undefined {
  if (!matches(V2ToolPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { tool, input, result } = event;
  const innerTools = result.metadata?.toolCalls?.map((call) => call.tool);
  const captured = uncut(joinText(result.content));
  return toolResult({ session, cwd, tool, input, innerTools, ...captured, replacement: PLUGIN_REPLACEMENT });
}

const V1BuiltInResult = z.object({
  output: z.string(),
  metadata: z.object({ outputPath: z.optional(z.string()) }),
});

const V1ToolPayload = pluginPayload(
  "tool.execute.after",
  z.object({
    call: z.object({ tool: z.string(), args: ToolInput }),
    result: z.union([McpResult, V1BuiltInResult]),
  }),
);

/** Version 1 cuts its own tools' results before the hook, and an MCP tool's after it. */
function readV1Result(result: z.input<typeof V1ToolPayload>["event"]["result"]): Captured | undefined {
  if ("content" in result) return uncut(joinText(result.content));
  const { output: shown, metadata } = result;
  if (metadata.outputPath === undefined) return { output: shown, unhooked: unhooked("whole", shown) };
  const output = spillFile(metadata.outputPath, "head", shown.replace(V1_HEAD_NOTICE, ""));
  return output && { output, unhooked: unhooked("cut", shown) };
}

export function opencode1Tool(payload: unknown): ToolResult | undefined {
  if (!matches(V1ToolPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { tool, args: input } = event.call;
  const captured = readV1Result(event.result);
  return captured && toolResult({ session, cwd, tool, input, ...captured, replacement: PLUGIN_REPLACEMENT });
}
