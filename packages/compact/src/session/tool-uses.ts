import { splitDirectory } from "@pith/core/internal";
import { asObject, asObjects, asString, stringField } from "../json.js";
import { memoize } from "../memoize.js";
import type { CallPart, Entry, ResultPart } from "../transcript/formats/format.js";
import { readScript } from "./code-mode.js";
import { type FileEvent, patchEvents, toolFileEvents } from "./file-events.js";
import type { FileRead } from "./file-reads.js";
import { withOnePathPerFile } from "./paths.js";
import { commandOf, readShellResult } from "./shell.js";
import { shellFileEffects } from "./shell-files.js";
import { type ToolKind, toolKindOf } from "./tools.js";

/** One tool call, and what came of it. */
export interface ToolUse {
  /** Its index in the list of tool uses. */
  readonly order: number;
  /** Its message's position in the history. */
  readonly position: number;
  readonly call: CallPart;
  readonly kind: ToolKind;
  readonly result: ResultPart | undefined;
  /** The shell line, without a leading `cd` or any leading commands that only write files. */
  readonly command: string | undefined;
  readonly directory: string | undefined;
  readonly output: string;
  /**
   * How many lines of the result come before the output. Unknown if the output came inside JSON, or in several results.
   */
  readonly linesBefore: number | undefined;
  readonly exitCode: number | null;
  readonly failed: boolean;
  /** The id for polling the command, if it was still running at its last result. */
  readonly runningId: string | undefined;
  readonly files: readonly FileEvent[];
  /** It did nothing but read or change those files. */
  readonly isFileOnly: boolean;
  /** The lines of a to-do list that it set. */
  readonly todos: readonly string[] | undefined;
}

const TOOL_ERROR =
  /^\s*(?:<tool_use_error>|error\b|no replacement was performed|could not find|failed to|apply_patch verification failed)/i;

const shellResultOf = memoize(readShellResult);

export function readToolUses(
  entries: readonly Entry[],
  resultOf: ReadonlyMap<CallPart, ResultPart>,
): ToolUse[] {
  const records: CallRecord[] = [];
  const running = new Map<string, CallRecord>();
  for (const [position, entry] of entries.entries()) {
    for (const call of entry.parts.filter((part) => part.kind === "call")) {
      const result = resultOf.get(call);
      const { output = "", exitCode = null, session, linesBefore } = result ? shellResultOf(result) : {};
      // A call that polls a running command is merged into the use that started the command.
      const polled = running.get(String(asObject(call.input).session_id));
      if (polled) {
        Object.assign(
          polled,
          { output: polled.output + output, exitCode, runningId: session, linesBefore: undefined },
          output && { result },
        );
        continue;
      }
      const runningId = session ?? backgroundId(result, output);
      const record = { position, call, result, output, linesBefore, exitCode, runningId };
      if (session) running.set(session, record);
      records.push(record);
    }
  }
  return withOnePathPerFile(records.map((record, order) => ({ ...record, ...meaningOf(record), order })));
}

type CallRecord = Pick<
  ToolUse,
  "position" | "call" | "result" | "output" | "linesBefore" | "exitCode" | "runningId"
>;

const IN_BACKGROUND =
  /^(?:Command running in background with ID: |Async agent launched[^\n]*\nagentId: )([\w-]+)/;

function backgroundId(result: ResultPart | undefined, output: string): string | undefined {
  return result?.isRunning ? result.id : IN_BACKGROUND.exec(output)?.[1];
}

type Meaning = Omit<ToolUse, keyof CallRecord | "order">;

/** Cached, since each step of a conversation reads all its results again. */
const meanings = new WeakMap<ResultPart, Meaning>();

function meaningOf(record: CallRecord): Meaning {
  const { result, linesBefore } = record;
  if (!result || linesBefore === undefined) return interpret(record);
  const meaning = meanings.get(result) ?? interpret(record);
  meanings.set(result, meaning);
  return meaning;
}

function interpret({ call, result, output, exitCode }: CallRecord): Meaning {
  const kind = toolKindOf(call.name);
  const line = commandOf(call);
  const shell = line === undefined ? undefined : splitDirectory(line);
  const effects = shell && shellFileEffects(shell.rest, output);
  const script = readScript(call);
  const patched = script?.patches.flatMap(patchEvents) ?? [];
  const files = [...patched, ...(effects?.files ?? (script ? [] : toolFileEvents(call, output)))];
  const isRead = files.length > 0 && files.every((file) => file.kind === "read");
  // A file may itself begin with the word "error", so a read counts as refused only if its result is short.
  const isRefused = !shell && TOOL_ERROR.test(output.slice(0, 100)) && (!isRead || output.length < 300);
  return {
    kind,
    command: effects?.otherCommand ?? shell?.rest,
    directory: shell?.directory ?? stringField(asObject(call.input), "workdir", "cwd"),
    failed: Boolean(result?.isError || (exitCode && (shell || !isRead)) || isRefused),
    files,
    isFileOnly:
      files.length > 0 && (!effects || (effects.files.length > 0 && effects.otherCommand === undefined)),
    todos: kind === "todo" ? todosOf(call) : undefined,
  };
}

function todosOf({ input }: CallPart): string[] | undefined {
  const { todos, plan, items, tasks } = asObject(input);
  const list = todos ?? plan ?? items ?? tasks;
  if (!Array.isArray(list)) return undefined;
  if (list.every((item) => typeof item === "string")) return list;
  return asObjects(list).map((item) => {
    const status = asString(item.status) || (item.done || item.completed ? "completed" : "pending");
    return `[${status}] ${stringField(item, "content", "step", "title", "description", "text", "task") ?? ""}`;
  });
}

/** The file reads whose lines are in the result's text, with `index` counted from the start of that text. */
export function readsInResult({ files, linesBefore }: ToolUse): FileRead[] {
  if (linesBefore === undefined) return [];
  const reads = files.filter((file) => file.kind === "read").filter(({ lines }) => lines.length > 0);
  return reads.map((read) => ({ ...read, index: linesBefore + read.index }));
}
