import { type Classification, classify, type Limits, type Registry } from "@pith/core";
import { SMALL_THRESHOLD } from "@pith/core/internal";
import { archiveId } from "../../archive/segment.js";
import type { ArchiveStore } from "../../archive/store.js";
import { asObject, isObject, stringifyJson, tryParse } from "../../json.js";
import { readScript } from "../../session/code-mode.js";
import { commandOf, readShellResult } from "../../session/shell.js";
import type { CallPart, ResultPart } from "../../transcript/formats/format.js";
import { type Reading, readingOfCommand, readingOfTool } from "./decide.js";

/**
 * What is needed to condense results. In a coding agent the hooks condense instead, since they can see output
 * that the agent has cut.
 */
export interface Condensing {
  readonly registry: Registry;
  /** `exclude` and `limits` are the user's settings with those names. */
  readonly exclude?: readonly string[] | undefined;
  readonly limits?: Partial<Limits> | undefined;
  /** Called for each shell command whose output was classified. */
  readonly onCommand?:
    | ((command: string, classification: Classification, output: string) => void)
    | undefined;
}

/** The fields in which a result of JSON holds its command's output. */
const OUTPUT_FIELDS = ["output", "stdout", "stderr"];

/** A result as `pith CMD` would have shown it. What that leaves out is stored first. */
export async function condense(
  call: CallPart,
  result: ResultPart,
  condensing: Condensing,
  store: ArchiveStore,
): Promise<string> {
  const { text } = result;
  // No host lets a hook replace what a script prints.
  if (Buffer.byteLength(text) <= SMALL_THRESHOLD || readScript(call)) return text;
  const command = commandOf(call);
  const { output, exitCode, session, linesBefore } =
    command === undefined ? { output: text, exitCode: null, linesBefore: 0 } : readShellResult(result);
  // A command that is still running is left alone, since its result tells the agent how to poll it.
  const reading = session ? undefined : readingOf(call, result, output, condensing);
  if (!reading) return text;

  const runId = archiveId(output);
  const run = { ...reading, output, exitCode, runId, limits: condensing.limits };
  const classification = classify(run, condensing.registry);
  if (command !== undefined) condensing.onCommand?.(command, classification, output);
  if (classification.whole) return text;
  const wrapping = linesBefore === undefined ? otherFields(text) : text.slice(0, text.length - output.length);
  const condensed = wrapping + classification.display;
  if (condensed.length >= text.length) return text;
  try {
    await (store.saveOutput ? store.saveOutput(runId, output, run) : store.save(runId, output));
    return condensed;
  } catch {
    // The output could not be stored, so nothing may be left out.
    return text;
  }
}

function readingOf(
  call: CallPart,
  { isError }: ResultPart,
  text: string,
  condensing: Condensing,
): Reading | undefined {
  const { registry, exclude = [] } = condensing;
  const command = commandOf(call);
  if (command !== undefined) return readingOfCommand({ command, text, form: "whole" }, registry, exclude);
  // For a tool other than a shell, an error result is a message rather than output.
  if (isError) return undefined;
  return readingOfTool({ tool: call.name, input: asObject(call.input), text, form: "whole" }, exclude);
}

/** The fields of a JSON result other than its output, as one line. */
function otherFields(text: string): string {
  const json = tryParse(text);
  const fields = Object.entries(isObject(json) ? json : {}).filter(([name]) => !OUTPUT_FIELDS.includes(name));
  return `${stringifyJson(Object.fromEntries(fields))}\n`;
}
