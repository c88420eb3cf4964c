import { randomUUID } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { SMALL_THRESHOLD } from "@pith/core";
import * as z from "zod/mini";
import { matches } from "../schema.js";
import { lines, type ShellResult, unhooked } from "./adapter.js";
import { couldRefuseToRead } from "./gemini-refusals.js";
import { GEMINI_HANDOVER, sweepHandovers } from "./handovers.js";

/** After its hooks, Gemini cuts a result to this many characters. */
const SHOWN_LIMIT = 40_000;
/** `read_file` cuts at this many lines, and a line at this many characters. */
const READ_LIMIT = 2000;
const OPENING = /^(<untrusted_context[^>\n]*>)\nOutput: /;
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
  const path = join(folder, `${randomUUID()}.txt`);
  writeFileSync(path, text, { mode: 0o600 });
  const tailToolCallRequest = { name: "read_file", args: { file_path: path } };
  return { hookSpecificOutput: { hookEventName: "AfterTool", tailToolCallRequest } };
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
  // The project's temporary folder is the one place outside the workspace that `read_file` may read.
  const folder = join(dirname(dirname(payload.transcript_path)), GEMINI_HANDOVER);

  function reply(display: string): object | undefined {
    // Gemini's check on commands copied from remote output relies on the wrapper and its `source`.
    // Removing colour can bring a closing tag together, so tags are escaped once more.
    const escaped = display.replace(/<(\/untrusted_context)>/gi, "&lt;$1&gt;");
    const wrapped = lines(opening?.[1], escaped, `Exit Code: ${exitCode}`, background, CLOSING);
    return fitsReadFile(wrapped) ? readFileRequest(folder, wrapped) : undefined;
  }

  return {
    kind: "result",
    session: payload.session_id,
    cwd: resolve(payload.cwd, payload.tool_input.dir_path ?? "."),
    command: payload.tool_input.command,
    exitCode,
    output: text.slice(opening[0].length, trailer.index),
    partial: false,
    unhooked: unhooked(text.length > SHOWN_LIMIT ? "cut" : "whole", text.slice(0, SHOWN_LIMIT)),
    replacement: (await couldRefuseToRead(payload.cwd, folder)) ? undefined : { reply },
  };
}
