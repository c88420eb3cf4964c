import * as v from "valibot";
import { lines, type ShellResult, unhooked } from "./adapter.js";
import { pluginPayload, TextBlock } from "./plugin.js";
import { spillFile } from "./spill.js";

const STATUS_LINE = /\n\nCommand exited with code \d+$/;
const CUT_NOTICE = /\n\n\[Showing [^\n]*\]$/;

const Payload = pluginPayload(
  "tool_result",
  v.object({
    toolName: v.picklist(["bash", "powershell"]),
    // A nested call feeds a script, not the model.
    parentToolCallId: v.optional(v.never()),
    input: v.object({ command: v.string() }),
    content: v.strictTuple([TextBlock]),
    details: v.nullish(
      v.object({ truncation: v.optional(v.unknown()), fullOutputPath: v.optional(v.string()) }),
    ),
    // A timeout or a refusal has none.
    structuredContent: v.object({ exit_code: v.number() }),
  }),
);

export function pi(payload: unknown): ShellResult | undefined {
  if (!v.is(Payload, payload)) return undefined;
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
