import type { Classification, Registry } from "@pith/core";
import { classifyWithin } from "./command-summary.js";
import { covers } from "./coverage.js";
import type { FileHistory } from "./files.js";
import { commandKey, isLookup } from "./shell.js";
import type { ToolUse } from "./tool-uses.js";
import { isRefusal } from "./words.js";

/** How many of the latest commands are searched for errors that their exit status hides. */
const SEARCHED_COMMANDS = 12;
/** How many of the latest distinct commands are looked at, each against all later ones. */
const MAX_COMMANDS = 200;
const MAX_FAILURES = 6;
const HIDES_STATUS = /[|;\n]/;

type CommandUse = ToolUse & { readonly command: string };

/** A later compaction meets the same results again. */
const classifications = new WeakMap<object, Classification>();

/** What the engine makes of a command that has ended. */
export function classifyUse(use: ToolUse, registry: Registry): Classification | undefined {
  if (!use.result || !isFinishedCommand(use)) return undefined;
  const classification = classifications.get(use.result) ?? classifyWithin(use, 0, registry);
  classifications.set(use.result, classification);
  return classification;
}

/** Commands that failed and that no later run covers, and edits that were refused and never made. Newest first. */
export function openFailures(
  uses: readonly ToolUse[],
  files: readonly FileHistory[],
  registry: Registry,
): ToolUse[] {
  return [...failedCommands(uses, registry), ...refusedEdits(uses, files)]
    .sort((a, b) => b.order - a.order)
    .slice(0, MAX_FAILURES);
}

/** The latest finished run of each command in each folder, newest first. */
function latestCommands(uses: readonly ToolUse[]): CommandUse[] {
  const latest = new Map<string, CommandUse>();
  for (const use of uses.toReversed()) {
    if (latest.size === MAX_COMMANDS) break;
    if (!isFinishedCommand(use)) continue;
    const key = `${use.directory}\n${commandKey(use.command)}`;
    if (!latest.has(key)) latest.set(key, use);
  }
  return [...latest.values()];
}

function failedCommands(uses: readonly ToolUse[], registry: Registry): ToolUse[] {
  // Some hosts never say how a command ended, so only its output can.
  const reportsStatus = uses.some(({ exitCode }) => exitCode !== null);
  const hasFailed = (use: CommandUse, age: number): boolean => {
    // A passing run may print errors on purpose, so its status is believed where it can be seen.
    const isStatusSure = reportsStatus && !HIDES_STATUS.test(use.command);
    if (use.failed || isStatusSure || age >= SEARCHED_COMMANDS) return use.failed;
    const verdict = classifyUse(use, registry)?.verdict;
    return verdict === "failed" || verdict === "problems";
  };

  const open: ToolUse[] = [];
  const passed: CommandUse[] = [];
  for (const [age, use] of latestCommands(uses).entries()) {
    const settles = (later: CommandUse): boolean =>
      (later.directory ?? use.directory) === (use.directory ?? later.directory) &&
      covers(later.command, use.command);
    if (!hasFailed(use, age)) passed.push(use);
    else if (!passed.some(settles)) open.push(use);
    if (open.length === MAX_FAILURES) break;
  }
  return open;
}

function refusedEdits(uses: readonly ToolUse[], files: readonly FileHistory[]): ToolUse[] {
  const lastChanges = new Map(files.map(({ path, lastChange }) => [path, lastChange?.use.order ?? -1]));
  const open = new Map<string, ToolUse>();
  for (const use of uses) {
    const [file] = use.files;
    if (!use.failed || !use.isFileOnly || !file || file.kind === "read" || isRefusal(use)) continue;
    if ((lastChanges.get(file.path) ?? -1) < use.order) open.set(file.path, use);
  }
  return [...open.values()];
}

function isFinishedCommand(use: ToolUse): use is CommandUse {
  const { command, result, runningId, isFileOnly } = use;
  if (command === undefined || !result || runningId || isFileOnly) return false;
  return !isLookup(command) && !isRefusal(use);
}
