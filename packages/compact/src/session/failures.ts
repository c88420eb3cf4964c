import type { Classification, Registry } from "@pith/core";
import { classifyWithin } from "./command-summary.js";
import { covers } from "./coverage.js";
import type { FileHistory } from "./files.js";
import { commandKey, isLookup } from "./shell.js";
import type { ToolUse } from "./tool-uses.js";
import { isRefusal } from "./words.js";

/** How many of the latest commands are searched for errors that their exit status hides. */
const SEARCHED_COMMANDS = 12;
/**
 * How many of the latest distinct commands are examined. Each is compared with all later ones, so this bounds the work.
 */
const MAX_COMMANDS = 200;
const MAX_FAILURES = 6;
const HIDES_STATUS = /[|;\n]/;

type CommandUse = ToolUse & { readonly command: string };

/** Cached, since each later compaction sees the same results again. */
const classifications = new WeakMap<object, Classification>();

/** Classifies the output of a command that has ended. */
export function classifyUse(use: ToolUse, registry: Registry): Classification | undefined {
  if (!use.result || !isFinishedCommand(use)) return undefined;
  const classification = classifications.get(use.result) ?? classifyWithin(use, 0, registry);
  classifications.set(use.result, classification);
  return classification;
}

/**
 * The commands that failed and have not passed since, and the edits that were refused and not made later. Newest first.
 */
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
  // Some hosts never report an exit status. Then only the output shows whether a command failed.
  const reportsStatus = uses.some(({ exitCode }) => exitCode !== null);
  const hasFailed = (use: CommandUse, age: number): boolean => {
    // A passing run may print errors on purpose, so trust the exit status unless a pipe or `;` could hide it.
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
