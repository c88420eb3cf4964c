import * as z from "zod/mini";
import { matches } from "../schema.js";
import { lines, type ShellResult, unhooked } from "./adapter.js";
import { pluginPayload, TextBlock } from "./plugin.js";
import { spillFile } from "./spill.js";

const STATUS_LINE = /\n\nCommand exited with code \d+$/;
const CUT_NOTICE = /\n\n\[Showing [^\n]*\]$/;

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
    // A timeout or a refusal has none.
    structuredContent: z.object({ exit_code: z.number() }),
  }),
);

export function pi(payload: unknown): ShellResult | undefined {
  if (!matches(Payload, payload)) return undefined;
  const { input, content, details, structuredContent } = payload.event;
  const exitCode = structuredContent.exit_code;
  // `content` rather than the structured copy, because it carries earlier extensions' redactions.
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
