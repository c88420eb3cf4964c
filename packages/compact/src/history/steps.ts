import { posix } from "node:path";
import { splitDirectory } from "@pith/core";
import type { CallPart, Entry, ResultPart } from "../formats/format.js";
import { asObject, asObjects, asString, stringField } from "../json.js";
import { readScript } from "./code-mode.js";
import { type FileEvent, patchEvents, toolFileEvents } from "./file-events.js";
import { commandOf, readShellResult } from "./shell.js";
import { shellFileEffects } from "./shell-files.js";

/** One tool call, and what came of it. */
export interface Step {
  /** Its number among the steps. */
  readonly order: number;
  /** Its message's position in the history. */
  readonly position: number;
  readonly call: CallPart;
  readonly result: ResultPart | undefined;
  /** The shell line, less a leading `cd` and any files that it wrote before running something. */
  readonly command: string | undefined;
  readonly directory: string | undefined;
  readonly output: string;
  readonly exitCode: number | null;
  readonly failed: boolean;
  /** The id by which to ask after it, if it had not ended when it last answered. */
  readonly runningId: string | undefined;
  readonly files: readonly FileEvent[];
  /** It did nothing but read or change those files. A search also shows lines of files, but is more than that. */
  readonly isFileOnly: boolean;
  /** The lines of a to-do list that it set. */
  readonly todos: readonly string[] | undefined;
}

const TOOL_ERROR =
  /^\s*(?:<tool_use_error>|error\b|no replacement was performed|could not find|failed to|apply_patch verification failed)/i;

export function readSteps(entries: readonly Entry[], resultOf: ReadonlyMap<CallPart, ResultPart>): Step[] {
  const records: CallRecord[] = [];
  const running = new Map<string, CallRecord>();
  for (const [position, entry] of entries.entries()) {
    for (const call of entry.parts.filter((part) => part.kind === "call")) {
      const result = resultOf.get(call);
      const { output = "", exitCode = null, session } = result ? readShellResult(result) : {};
      // Polling a running command is part of that command's step.
      const polled = running.get(String(asObject(call.input).session_id));
      if (polled) {
        Object.assign(
          polled,
          { output: polled.output + output, exitCode, runningId: session },
          output && { result },
        );
        continue;
      }
      const runningId = session ?? backgroundId(result, output);
      const record = { position, call, result, output, exitCode, runningId };
      if (session) running.set(session, record);
      records.push(record);
    }
  }
  return withOnePathPerFile(records.map(interpret));
}

type CallRecord = Pick<Step, "position" | "call" | "result" | "output" | "exitCode" | "runningId">;

const IN_BACKGROUND =
  /^(?:Command running in background with ID: |Async agent launched[^\n]*\nagentId: )([\w-]+)/;

function backgroundId(result: ResultPart | undefined, output: string): string | undefined {
  return result?.isRunning ? result.id : IN_BACKGROUND.exec(output)?.[1];
}

function interpret(record: CallRecord, order: number): Step {
  const { call, result, output, exitCode } = record;
  const line = commandOf(call);
  const shell = line === undefined ? undefined : splitDirectory(line);
  const effects = shell && shellFileEffects(shell.rest, output);
  const script = readScript(call);
  const patched = script?.patches.flatMap(patchEvents) ?? [];
  const files = [...patched, ...(effects?.files ?? (script ? [] : toolFileEvents(call, output)))];
  const isRead = files.length > 0 && files.every(({ kind }) => kind === "read");
  // A file may begin with the word "error", but a refusal to read one is short.
  const isRefused = !shell && TOOL_ERROR.test(output.slice(0, 100)) && (!isRead || output.length < 300);
  return {
    ...record,
    order,
    command: effects?.otherCommand ?? shell?.rest,
    directory: shell?.directory ?? stringField(asObject(call.input), "workdir", "cwd"),
    failed: Boolean(result?.isError || (exitCode && (shell || !isRead)) || isRefused),
    files,
    isFileOnly:
      files.length > 0 && (!effects || (effects.files.length > 0 && effects.otherCommand === undefined)),
    todos: todosOf(call),
  };
}

function todosOf({ name, input }: CallPart): string[] | undefined {
  const { todos, plan, items, tasks } = asObject(input);
  const list = todos ?? plan ?? items ?? tasks;
  if (!/todo|plan|task_?(list|tracker)/i.test(name) || !Array.isArray(list)) return undefined;
  if (list.every((item) => typeof item === "string")) return list;
  return asObjects(list).map((item) => {
    const status = asString(item.status) || (item.done || item.completed ? "completed" : "pending");
    return `[${status}] ${stringField(item, "content", "step", "title", "description", "text", "task") ?? ""}`;
  });
}

/** A file is often named both by a relative and by an absolute path. */
function withOnePathPerFile(steps: readonly Step[]): Step[] {
  const resolve = ({ directory }: Step, path: string): string =>
    directory && !/^[/~]|^\w:/.test(path) ? posix.join(directory, path) : posix.normalize(path);

  const paths = new Set(steps.flatMap((step) => step.files.map(({ path }) => resolve(step, path))));
  const fullPaths = new Map<string, string[]>();
  const directories = new Set(steps.map(({ directory }) => directory));
  for (const path of [...paths].filter((known) => known.startsWith("/"))) {
    for (let slash = path.indexOf("/", 1); slash > 0; slash = path.indexOf("/", slash + 1)) {
      const ending = path.slice(slash + 1);
      // A bare name such as README.md could be in any folder.
      const isUnambiguous = ending.includes("/") || directories.has(path.slice(0, slash));
      if (isUnambiguous && paths.has(ending)) fullPaths.set(ending, [...(fullPaths.get(ending) ?? []), path]);
    }
  }
  const unify = (path: string): string => {
    const [only, another] = fullPaths.get(path) ?? [];
    return only && !another ? only : path;
  };
  return steps.map((step) => ({
    ...step,
    files: step.files.map((event) => ({ ...event, path: unify(resolve(step, event.path)) })),
  }));
}
