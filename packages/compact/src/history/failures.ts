import type { Classification, Registry } from "@pith/core";
import { classifyWithin } from "./command-summary.js";
import { covers } from "./coverage.js";
import type { FileHistory } from "./files.js";
import { commandKey, condensedRunId, isLookup } from "./shell.js";
import type { Step } from "./steps.js";
import { isRefusal } from "./words.js";

/** How many of the latest commands are searched for a summary, and for errors that their exit status hides. */
const SEARCHED_COMMANDS = 12;
/** How many of the latest distinct commands are looked at, each against all later ones. */
const MAX_COMMANDS = 200;
const MAX_FAILURES = 6;
const HIDES_STATUS = /[|;\n]/;

type CommandStep = Step & { readonly command: string };

/** Which calls failed, and were not seen to pass since. */
export class Failures {
  /** The latest finished run of each command in each folder, newest first. */
  readonly #commands: readonly CommandStep[];
  readonly #searched: ReadonlySet<Step>;
  /** Some hosts never say how a command ended, so only its output can. */
  readonly #reportsStatus: boolean;
  readonly #classified = new Map<Step, Classification>();
  #open: readonly Step[] | undefined;

  constructor(
    private readonly steps: readonly Step[],
    private readonly files: readonly FileHistory[],
    private readonly registry: Registry,
  ) {
    const latest = new Map<string, CommandStep>();
    for (const step of steps.toReversed()) {
      if (latest.size === MAX_COMMANDS) break;
      if (!isFinishedCommand(step)) continue;
      const key = `${step.directory}\n${commandKey(step.command)}`;
      if (!latest.has(key)) latest.set(key, step);
    }
    this.#commands = [...latest.values()];
    this.#searched = new Set(this.#commands.slice(0, SEARCHED_COMMANDS));
    this.#reportsStatus = steps.some(({ exitCode }) => exitCode !== null);
  }

  /** Commands that no later run covers, and edits that were refused and never made. Newest first. */
  get open(): readonly Step[] {
    this.#open ??= [...this.#openCommands(), ...this.#openEdits()]
      .sort((a, b) => b.order - a.order)
      .slice(0, MAX_FAILURES);
    return this.#open;
  }

  /** What the engine makes of a command that failed, or of one of the latest. */
  classify(step: Step): Classification | undefined {
    if (!(step.failed || this.#searched.has(step)) || !isFinishedCommand(step)) return undefined;
    const known = this.#classified.get(step) ?? classifyWithin(step, 0, this.registry);
    this.#classified.set(step, known);
    return known;
  }

  #openCommands(): Step[] {
    const open: Step[] = [];
    const later: CommandStep[] = [];
    for (const step of this.#commands) {
      if (open.length === MAX_FAILURES) break;
      const isSettledBy = (other: CommandStep): boolean =>
        (other.directory ?? step.directory) === (step.directory ?? other.directory) &&
        covers(other.command, step.command) &&
        !this.#hasFailed(other);
      if (this.#hasFailed(step) && !later.some(isSettledBy)) open.push(step);
      later.push(step);
    }
    return open;
  }

  #openEdits(): Step[] {
    const lastChanges = new Map(
      this.files.map(({ path, lastChange }) => [path, lastChange?.step.order ?? -1]),
    );
    const open = new Map<string, Step>();
    for (const step of this.steps) {
      const [file] = step.files;
      if (!step.failed || !step.isFileOnly || !file || file.kind === "read" || isRefusal(step)) continue;
      if ((lastChanges.get(file.path) ?? -1) < step.order) open.set(file.path, step);
    }
    return [...open.values()];
  }

  #hasFailed(step: CommandStep): boolean {
    if (step.failed) return true;
    // A passing run may print errors on purpose, so its status is believed where it can be seen.
    if (this.#reportsStatus && !HIDES_STATUS.test(step.command)) return false;
    if (condensedRunId(step.output)) return /^[✗!] /.test(step.output);
    const verdict = this.classify(step)?.verdict;
    return verdict === "failed" || verdict === "problems";
  }
}

function isFinishedCommand(step: Step): step is CommandStep {
  const { command, result, runningId, isFileOnly } = step;
  if (command === undefined || !result || runningId || isFileOnly) return false;
  return !isLookup(command) && !isRefusal(step);
}
