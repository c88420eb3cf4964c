import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import * as z from "zod/mini";
import { matches } from "../schema.js";
import { lines, type ShellResult, type SpillFile, unhooked } from "./adapter.js";
import { pluginPayload, TextBlock } from "./plugin.js";
import { isInside, spillFile } from "./spill.js";

const V2_NOTICE = /\n\[showing [^\n]*; full output saved to ([^\n]+)\]$/;
const V2_SPILL_NAME = /^sh_\w+\.out$/;
const V1_NOTICE = /^\.\.\.output truncated\.\.\.\n\nFull output saved to: .+\n\n/;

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
  // The command may have printed this path, so it has to be where OpenCode spills.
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
