import { asObject, stringField, tryParse } from "../json.js";
import { countLines } from "../text.js";
import type { CallPart, ResultPart } from "../transcript/formats/format.js";
import { readScript } from "./code-mode.js";
import { toolKindOf } from "./tools.js";

/** What a shell tool returned, without the wrapping that its host adds. */
export interface ShellResult {
  readonly output: string;
  readonly exitCode: number | null;
  /** How many lines the host put above the output. Unknown when the output came inside JSON. */
  readonly linesBefore: number | undefined;
  /** The command is still running, and later calls poll it by this id. */
  readonly session: string | undefined;
}

export const EXIT_STATUS =
  /(?:^exit (?:code|status):?|exited with (?:exit )?code|(?:finished|completed) with exit code|<returncode>) ?(-?\d+)/im;
const HEADER =
  /^(?:(?:Chunk ID|Wall time|Exit code|Process|Original token count|Total output lines|Script (?:completed|failed|running))\b.*\n)+Output:\n?|^(?:OBSERVATION:|Exit code \d+)\n+/;
const EDGE_CHARS = 200;

export function commandOf(call: CallPart): string | undefined {
  const { name, input } = call;
  if (!["shell", "script"].includes(toolKindOf(name))) return undefined;
  const script = readScript(call);
  if (script) return script.commands.join("\n") || undefined;
  if (typeof input === "string") return input;
  const { command, cmd, commands } = asObject(input);
  const value = command ?? cmd ?? (Array.isArray(commands) ? commands.join("\n") : undefined);
  if (!Array.isArray(value)) return typeof value === "string" ? value : undefined;
  return value.length === 3 && /^-l?c$/.test(value[1]) ? String(value[2]) : value.join(" ");
}

export function readShellResult({ text, isError, exitCode }: ResultPart): ShellResult {
  if (exitCode !== undefined) return { output: text, exitCode, linesBefore: 0, session: undefined };
  const header = HEADER.exec(text)?.[0] ?? "";
  const body = text.slice(header.length);
  // The body may be JSON that wraps the output, but only with no header or a script's header. After any other
  // header, it is the command's own output.
  const mayBeWrapped = (header === "" || header.startsWith("Script")) && /^\s*\{/.test(body);
  const json = asObject(mayBeWrapped ? tryParse(body) : undefined);
  const status = json.exitCode ?? json.exit_code ?? asObject(json.metadata).exit_code;
  const streams = [stringField(json, "output", "stdout"), stringField(json, "stderr")];
  if (typeof status === "number" && streams.some((stream) => stream !== undefined)) {
    return {
      output: streams.filter(Boolean).join("\n"),
      exitCode: status,
      linesBefore: undefined,
      session: undefined,
    };
  }

  const session = /running with session ID (\S+)/.exec(header)?.[1];
  // A host states the status in its header or on a line at either end. A hook may have moved it below the header.
  const [firstLine = ""] = body.slice(0, EDGE_CHARS).split("\n", 1);
  const lastLine = body.slice(-EDGE_CHARS).trimEnd().split("\n").at(-1);
  const [, code] = EXIT_STATUS.exec(session ? "" : `${header}\n${firstLine}\n${lastLine}`) ?? [];
  const statusLine = /^Process exited with code -?\d+\n/.exec(body)?.[0] ?? "";
  return {
    output: body.slice(statusLine.length),
    exitCode: code === undefined ? (isError ? 1 : null) : Number(code),
    linesBefore: countLines(header + statusLine) - 1,
    session,
  };
}

/** Two runs with the same key are the same command. A filter such as `| tail` is not part of the key. */
export function commandKey(command: string): string {
  return isLookup(command)
    ? command
    : command.replace(/^pith (?:-- )?| 2>&1| \| (?:head|tail|grep|wc|tee)\b.*/g, "").trim();
}

const LOOKUP =
  /^(?:[ef]?grep|rg|find|fd|ls|tree|cat|nl|head|tail|sed -n|jq|wc|diff|which|test|git (?:diff|log|show|grep|status))(?:\s|$)/;
/** Commands that never leave a failure to fix. */
const INCIDENTAL = /^(?:cd|echo|printf|pwd|true)(?:\s|$)/;
const QUOTED_OR_SEPARATOR = /'[^']*'|"(?:[^"\\]|\\.)*"|\\.|(&&|\|\||[;\n])/gs;

/** The pipelines of a shell line as they were written, without `cd`, `echo` and the like. */
export function pipelinesOf(command: string): string[] {
  const marked = command.replace(QUOTED_OR_SEPARATOR, (match, separator) => (separator ? "\0" : match));
  const pipelines = marked.split("\0").map((pipeline) => pipeline.trim());
  return pipelines.filter((pipeline) => pipeline !== "" && !INCIDENTAL.test(pipeline));
}

/** A command that only looks at things. If it fails, that is an answer and leaves nothing to fix. */
export function isLookup(command: string): boolean {
  const pipelines = pipelinesOf(command);
  return pipelines.length > 0 && pipelines.every((pipeline) => LOOKUP.test(pipeline));
}

const NUMBERS_MATCHES = /(?:^|[\s;&|])(?:e?grep|rg) (?:[^;&|\n]{0,400} )?(?:-[a-zA-Z]*n|--line-number)/;

/** Whether the call prints its matches with their line numbers, as `grep -n` does. */
export function isNumberedSearch(call: CallPart): boolean {
  const command = commandOf(call);
  return command === undefined ? toolKindOf(call.name) === "search" : NUMBERS_MATCHES.test(command);
}
