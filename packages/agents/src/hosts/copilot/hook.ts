import { tmpdir } from "node:os";
import { basename } from "node:path";
import * as z from "zod/mini";
import {
  type Captured,
  lines,
  type Replacement,
  type ShellResult,
  type SpillFile,
  type ToolResult,
  toolResult,
  unhooked,
} from "../../hooks/adapter.js";
import { ToolInput } from "../../hooks/blocks.js";
import { isInside, spillFile } from "../../hooks/spill.js";
import { matches } from "../../schema.js";

/** Copilot spills a longer result to a file. */
const INLINE_LIMIT = 20_000;
/** Matches only a finished command. One that is still running ends with another line. */
const TRAILER = /\n?(<shellId: [^>\n]+ completed with exit code (\d+)>)$/;
const STUB = /^Output too large to read at once \([^)\n]*\)\. Saved to: (.+)\n/;
const PREVIEW = /\nPreview \(first \d+ chars\):\n([\s\S]+)$/;
const SPILL_NAME = /^\d+-copilot-tool-output-[\w-]+\.txt$/;

const Payload = z.object({
  sessionId: z.string(),
  cwd: z.string(),
  toolName: z.enum(["bash", "read_bash", "powershell", "read_powershell"]),
  toolArgs: z.object({ command: z.optional(z.string()) }),
  toolResult: z.object({ resultType: z.literal("success"), textResultForLlm: z.string() }),
});

function readStub(path: string, stub: string): SpillFile | undefined {
  const preview = PREVIEW.exec(stub)?.[1];
  // The command could have printed any path, so accept only the files in which Copilot saves output.
  if (!preview || !SPILL_NAME.test(basename(path)) || !isInside(tmpdir(), path)) return undefined;
  return spillFile(path, "head", preview);
}

function readShown(shown: string): Captured | undefined {
  const spillPath = STUB.exec(shown)?.[1];
  if (spillPath === undefined) return { output: shown, unhooked: unhooked("whole", shown) };
  const output = readStub(spillPath, shown);
  return output && { output, unhooked: unhooked("stub", shown) };
}

function replacement(trailer?: string): Replacement {
  return {
    limit: INLINE_LIMIT,
    reply: (display) => ({
      modifiedResult: { resultType: "success", textResultForLlm: lines(display, trailer) },
    }),
  };
}

export function copilot(payload: unknown): ShellResult | undefined {
  if (!matches(Payload, payload)) return undefined;
  // A later read of a running command does not name it, and gives only what it printed since the last read.
  const isLaterRead = payload.toolName.startsWith("read_");
  const command = isLaterRead ? payload.toolName : payload.toolArgs.command;
  const text = payload.toolResult.textResultForLlm;
  const trailer = TRAILER.exec(text);
  if (!trailer || command === undefined) return undefined;
  const captured = readShown(text.slice(0, trailer.index));
  if (!captured) return undefined;

  return {
    kind: "result",
    session: payload.sessionId,
    cwd: payload.cwd,
    command,
    partial: isLaterRead,
    exitCode: Number(trailer[2]),
    ...captured,
    replacement: replacement(trailer[1]),
  };
}

const ToolPayload = z.extend(Payload, { toolName: z.string(), toolArgs: ToolInput });

export function copilotTool(payload: unknown): ToolResult | undefined {
  if (!matches(ToolPayload, payload)) return undefined;
  const { sessionId: session, cwd, toolName: tool, toolArgs: input } = payload;
  const captured = readShown(payload.toolResult.textResultForLlm);
  return captured && toolResult({ session, cwd, tool, input, ...captured, replacement: replacement() });
}
