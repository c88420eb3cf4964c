import * as z from "zod/mini";
import { lines, type ShellResult, unhooked } from "../../hooks/adapter.js";
import { pluginPayload } from "../../hooks/plugin.js";
import { spillFile } from "../../hooks/spill.js";
import { matches } from "../../schema.js";
import { findPrefixCopy } from "./prefix.js";

/** Past this many characters, Claude Code shows a preview of about `STUB_BYTES` and names a file. */
const INLINE_LIMIT = 30_000;
export const STUB_BYTES = 2300;
const STUB_END = "</persisted-output>";
const EXIT_LINE = /^Exit code (\d+)\n/;
const CUT_MARK = /\n\n\.\.\. \[\d+ characters truncated\] \.\.\.\n\n/;
const STOPPED = /^(Command timed out|\[Request interrupted)/m;
const SANDBOX_NOTICE = "<sandbox_violations>";

/** A command that ran to its end in the foreground and printed text. */
const Finished = z.looseObject({
  stdout: z.string(),
  interrupted: z.literal(false),
  isImage: z.optional(z.literal(false)),
  backgroundTaskId: z.optional(z.never()),
  returnCodeInterpretation: z.optional(z.string()),
  persistedOutputPath: z.optional(z.string()),
  persistedOutputSize: z.optional(z.number()),
});
type Finished = z.input<typeof Finished>;

type CapturedOutput = Pick<ShellResult, "exitCode" | "output" | "partial" | "unhooked">;

function readSuccess(result: Finished): CapturedOutput | undefined {
  const { stdout, persistedOutputPath, persistedOutputSize = 0 } = result;
  // A non-zero exit that is an answer, such as grep's "no match", comes as a success with no number.
  const exitCode = result.returnCodeInterpretation === undefined ? 0 : null;
  if (persistedOutputPath === undefined) {
    return { exitCode, output: stdout, partial: false, unhooked: unhooked("whole", stdout) };
  }
  const output = spillFile(persistedOutputPath, "head", stdout);
  if (!output) return undefined;
  const partial = output.size < persistedOutputSize;
  return { exitCode, output, partial, unhooked: { form: "stub", bytes: STUB_BYTES } };
}

function successStatus(result: Finished): string {
  return result.returnCodeInterpretation ?? "Exit code 0";
}

const HookPayload = z.object({
  hook_event_name: z.literal("PostToolUse"),
  tool_name: z.enum(["Bash", "PowerShell"]),
  session_id: z.string(),
  cwd: z.string(),
  tool_input: z.object({ command: z.string() }),
  tool_response: Finished,
  // Cursor loads Claude Code's hooks too, and cannot replace output.
  conversation_id: z.optional(z.never()),
});

/** The hook in settings.json, for versions of Claude Code without mods. It is never called for a failed command. */
export function claudeHook(payload: unknown): ShellResult | undefined {
  if (!matches(HookPayload, payload)) return undefined;
  const result = payload.tool_response;
  const captured = readSuccess(result);
  if (!captured) return undefined;
  // If the reply kept these two fields, Claude Code would present it as the preview of a file.
  const { persistedOutputPath: _path, persistedOutputSize: _size, ...kept } = result;
  return {
    kind: "result",
    session: payload.session_id,
    cwd: payload.cwd,
    command: payload.tool_input.command,
    ...captured,
    replacement: {
      limit: INLINE_LIMIT,
      reply(display) {
        const updatedToolOutput = { ...kept, stdout: lines(successStatus(result), display) };
        return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
      },
    },
  };
}

/** The output, with the host's own words that go before and after the display. */
interface ModResult {
  readonly captured: CapturedOutput;
  readonly status: string;
  readonly notices: string;
}

function readModSuccess(result: Finished, text: string): ModResult | undefined {
  const captured = readSuccess(result);
  const shown = result.persistedOutputPath === undefined ? result.stdout.trim() : STUB_END;
  const start = text.lastIndexOf(shown);
  // If the text does not contain the output, another mod has rewritten it.
  if (!captured || start < 0) return undefined;
  return { captured, status: successStatus(result), notices: text.slice(start + shown.length).trim() };
}

function readModFailure(text: string, session: string): ModResult | undefined {
  // A permission refusal is an error too, but has no exit line.
  const exit = EXIT_LINE.exec(text);
  if (!exit || STOPPED.test(text)) return undefined;
  const noticeStart = text.includes(SANDBOX_NOTICE) ? text.lastIndexOf(SANDBOX_NOTICE) : text.length;
  const shown = text.slice(exit[0].length, noticeStart);
  const [head = "", ...later] = shown.split(CUT_MARK);
  const isCut = later.length > 0;
  const copy = isCut ? findPrefixCopy(session, head, later.at(-1) ?? "") : undefined;
  return {
    captured: {
      exitCode: Number(exit[1]),
      output: copy ?? shown,
      partial: isCut && copy === undefined,
      unhooked: unhooked(isCut ? "cut" : "whole", shown),
    },
    status: exit[0],
    notices: text.slice(noticeStart),
  };
}

const ModPayload = pluginPayload(
  "tool.call",
  z.object({
    call: z.object({ tool: z.enum(["Bash", "PowerShell"]), command: z.string() }),
    outcome: z.object({
      text: z.string(),
      isError: z.optional(z.boolean()),
      result: z.optional(z.unknown()),
    }),
  }),
);

export function claudeMod(payload: unknown): ShellResult | undefined {
  if (!matches(ModPayload, payload)) return undefined;
  const { session, cwd, event } = payload;
  const { text, isError, result } = event.outcome;
  let modResult: ModResult | undefined;
  if (isError) modResult = readModFailure(text, session);
  else if (matches(Finished, result)) modResult = readModSuccess(result, text);
  if (!modResult) return undefined;
  const { captured, status, notices } = modResult;
  return {
    kind: "result",
    session,
    cwd,
    command: event.call.command,
    ...captured,
    replacement: { reply: (display) => ({ text: lines(status, display, notices) }) },
  };
}
