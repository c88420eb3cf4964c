import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SMALL_THRESHOLD } from "@pith/core/internal";
import * as z from "zod/mini";
import {
  lines,
  type Replacement,
  type ShellResult,
  type ToolResult,
  toolResult,
  unhookedUpTo,
} from "../../hooks/adapter.js";
import { joinText, ToolInput } from "../../hooks/blocks.js";
import { GEMINI_HANDOVER, sweepHandovers } from "../../hooks/handovers.js";
import { matches } from "../../schema.js";

/** After its hooks, Gemini cuts a result to this many characters. */
const SHOWN_LIMIT = 40_000;
/** `read_file` cuts at this many lines, and a line at this many characters. */
const READ_LIMIT = 2000;
const OPENING = /^(<untrusted_context[^>\n]*>)\nOutput: /;
const WRAPPED = /^(<untrusted_context[^>\n]*>)\n([\s\S]*)\n<\/untrusted_context>$/;
const CLOSING = "</untrusted_context>";
const TRAILER =
  /(?:\nExit Code: (?<code>\d+))?(?<signal>\nSignal: \w+)?(?<background>\nBackground PIDs: [\d, ]+)?(?:\nProcess Group PGID: \d+)?\n<\/untrusted_context>$/;

const Payload = z.object({
  hook_event_name: z.literal("AfterTool"),
  tool_name: z.literal("run_shell_command"),
  session_id: z.string(),
  transcript_path: z.string().check(z.regex(/[\\/]chats[\\/][^\\/]+$/)),
  cwd: z.string(),
  tool_input: z.object({ command: z.string(), dir_path: z.optional(z.string()) }),
  tool_response: z.object({ llmContent: z.string(), error: z.optional(z.never()) }),
});

function fitsReadFile(text: string): boolean {
  const rows = text.split("\n");
  return rows.length <= READ_LIMIT && rows.every((row) => row.length <= READ_LIMIT);
}

/** Gemini takes a replacement only as another tool's result, so it is asked to read the text from a file. */
function readFileRequest(folder: string, text: string): object {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  sweepHandovers([folder]);
  const path = join(folder, `${crypto.randomUUID()}.txt`);
  writeFileSync(path, text, { mode: 0o600 });
  const tailToolCallRequest = { name: "read_file", args: { file_path: path } };
  return { hookSpecificOutput: { hookEventName: "AfterTool", tailToolCallRequest } };
}

/**
 * Keeps the `<untrusted_context>` wrapper. Gemini needs it to check commands that the model copies from remote output.
 */
function wrap(opening: string | undefined, text: string): string {
  if (opening === undefined) return text;
  // Removing colour codes can join the pieces of a closing tag, so escape such tags again.
  return lines(opening, text.replace(/<(\/untrusted_context)>/gi, "&lt;$1&gt;"), CLOSING);
}

async function replacementFor(
  { cwd, transcript_path: transcript }: { cwd: string; transcript_path: string },
  toText: (display: string) => string,
): Promise<Replacement | undefined> {
  // The project's temporary folder is the one place outside the workspace that `read_file` may read.
  const folder = join(dirname(dirname(transcript)), GEMINI_HANDOVER);
  // Only a large result pays for the parsers of Gemini's settings.
  const { couldRefuseToRead } = await import("./refusals.js");
  if (await couldRefuseToRead(cwd, folder)) return undefined;
  return {
    reply(display) {
      const text = toText(display);
      return fitsReadFile(text) ? readFileRequest(folder, text) : undefined;
    },
  };
}

export async function gemini(payload: unknown): Promise<ShellResult | undefined> {
  if (!matches(Payload, payload)) return undefined;
  const text = payload.tool_response.llmContent;
  if (Buffer.byteLength(text) <= SMALL_THRESHOLD) return undefined;
  const opening = OPENING.exec(text);
  const trailer = TRAILER.exec(text);
  if (!opening || !trailer?.groups || trailer.groups.signal) return undefined;
  const exitCode = Number(trailer.groups.code ?? 0);
  const background = trailer.groups.background?.trim();
  const toText = (display: string): string =>
    wrap(opening[1], lines(display, `Exit Code: ${exitCode}`, background));

  return {
    kind: "result",
    session: payload.session_id,
    cwd: resolve(payload.cwd, payload.tool_input.dir_path ?? "."),
    command: payload.tool_input.command,
    exitCode,
    output: text.slice(opening[0].length, trailer.index),
    partial: false,
    unhooked: unhookedUpTo(SHOWN_LIMIT, text),
    replacement: await replacementFor(payload, toText),
  };
}

const ToolPayload = z.extend(Payload, {
  tool_name: z.string(),
  tool_input: ToolInput,
  tool_response: z.object({
    llmContent: z.union([z.string(), z.array(z.object({ text: z.string() }))]),
    error: z.optional(z.never()),
  }),
});

export async function geminiTool(payload: unknown): Promise<ToolResult | undefined> {
  if (!matches(ToolPayload, payload)) return undefined;
  const { session_id: session, cwd, tool_name: tool, tool_input: input } = payload;
  const { llmContent } = payload.tool_response;
  const parts = typeof llmContent === "string" ? [{ text: llmContent }] : llmContent;
  const text = joinText(parts);
  if (Buffer.byteLength(text) <= SMALL_THRESHOLD) return undefined;
  // Each block of an MCP result has a wrapper of its own.
  const output = parts.map((part) => part.text.replace(WRAPPED, "$2")).join("\n");
  const opening = parts.map((part) => WRAPPED.exec(part.text)?.[1]).find(Boolean);
  const replacement = await replacementFor(payload, (display) => wrap(opening, display));
  const unhooked = unhookedUpTo(SHOWN_LIMIT, text);
  return replacement && toolResult({ session, cwd, tool, input, output, unhooked, replacement });
}
