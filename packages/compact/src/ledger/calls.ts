import { type Classification, cleanLine } from "@pith/core";
import { countLines } from "../archive.js";
import { clip } from "../clip.js";
import { classifyWithin, summarizeRun } from "../history/command-summary.js";
import type { History } from "../history/history.js";
import { commandKey, condensedRunId, isLookup, readShellResult } from "../history/shell.js";
import type { Step } from "../history/steps.js";
import { stringsIn } from "../json.js";
import { counted, fenced, oneLine } from "../text.js";
import { ROOT } from "./root.js";
import { reference } from "./section.js";
import type { TokenBudget } from "./token-budget.js";

const CALL_WIDTH = 100;
export const RESULT_WIDTH = 120;
/** How many of the latest commands are searched for a summary, and for errors that their exit status hides, as a pipe does. */
const SEARCHED_COMMANDS = 12;
const MAX_FAILURES = 6;
const MIN_QUOTE = 40;

/** Describes the calls that are not plain reads and edits: commands, searches and other tools. */
export class CallDescriber {
  /** The latest run of each distinct call, newest first. */
  readonly latest: readonly Step[];
  readonly #runs = new Map<string, number>();
  readonly #earlier = new Set<Step>();
  readonly #searched: ReadonlySet<Step>;
  readonly #classified = new Map<Step, Classification>();

  constructor(
    private readonly history: History,
    private readonly shorten: (text: string) => string,
  ) {
    const calls = history.steps.filter(({ isFileOnly, todos, failed }) => !todos && (!isFileOnly || failed));
    this.latest = calls.reverse().filter((step) => {
      const key = keyOf(step);
      const runs = this.#runs.get(key) ?? 0;
      this.#runs.set(key, runs + 1);
      if (runs > 0) this.#earlier.add(step);
      return runs === 0;
    });
    const commands = this.latest.filter(({ command }) => command && !isLookup(command));
    this.#searched = new Set(commands.slice(0, SEARCHED_COMMANDS));
  }

  /** Commands whose latest run failed, and edits that were refused and never made. Newest first. */
  openFailures(tailStart: number): Step[] {
    const failures: Step[] = [];
    for (const step of this.latest) {
      if (failures.length === MAX_FAILURES) break;
      const mayHaveFailed = step.failed || this.#searched.has(step);
      if (mayHaveFailed && this.history.isRemoved(step, tailStart) && this.#isOpen(step)) failures.push(step);
    }
    return failures;
  }

  /** One line: the call, how it ended, and where its output is. */
  line(step: Step): string {
    const runs = this.#runs.get(keyOf(step)) ?? 1;
    const repeats = this.#earlier.has(step) ? " (an earlier run)" : runs > 1 ? ` (last of ${runs})` : "";
    return `- ${this.#label(step)}${repeats} → ${this.#describeResult(step)} [${this.#reference(step)}]`;
  }

  /** Quotes the steps' output in turn, each within a share of what is left. */
  quoteAll(steps: readonly Step[], budget: TokenBudget, share: number): Map<Step, string> {
    const quotes = new Map<Step, string>();
    for (const step of steps) {
      const tokens = Math.floor(budget.left * share);
      const quote =
        tokens < MIN_QUOTE || step.output.trim() === "" ? this.line(step) : this.#quote(step, tokens);
      if (budget.trySpend(quote)) quotes.set(step, quote);
    }
    return quotes;
  }

  #quote(step: Step, tokens: number): string {
    const { counter, registry, archive, files } = this.history;
    const { command, result } = step;
    let text = step.output.trim();
    if (command !== undefined && result) {
      const { linesBefore, output } = readShellResult(result);
      const isInPlace = linesBefore !== undefined && output === step.output;
      const firstLine = isInPlace ? archive.spanOf(result).from + linesBefore : undefined;
      text = summarizeRun({ ...step, command }, tokens, registry, firstLine) ?? text;
    }
    const quoted = clip(this.shorten(text), tokens, counter, () => "[…]")
      .split(/\r?\n/)
      .map(cleanLine)
      .join("\n");
    const status = step.exitCode && command !== undefined ? ` → exit ${step.exitCode}` : "";
    const isOutdated = files.some(({ lastChange }) => (lastChange?.step.order ?? 0) > step.order);
    const note = isOutdated && command !== undefined ? ", before my latest edits" : "";
    return `- ${this.#label(step)}${status}${note} [${this.#reference(step)}]\n${fenced(quoted)}`;
  }

  #label({ command, call, directory, files }: Step): string {
    if (command === undefined) {
      const values = files[0] ? [files[0].path] : stringsIn(call.input).map(([, text]) => text.slice(0, 400));
      return oneLine(this.shorten(`${call.name} ${values.join(", ")}`), CALL_WIDTH);
    }
    const place = directory && this.shorten(`${directory}/`).slice(0, -1);
    const where = place && place !== ROOT ? ` in ${oneLine(place, 80)}` : "";
    return `\`${oneLine(this.shorten(command), CALL_WIDTH)}\`${where}`;
  }

  #reference({ call, result, output }: Step): string {
    const { archive } = this.history;
    // A command that was polled has its output in several results.
    const { from } = archive.spanOf(result?.id === call.id ? result : call);
    const lines = reference({ from, to: archive.spanOf(result ?? call).to });
    const runId = condensedRunId(output);
    return runId ? `${lines}; in full: pith recall ${runId}` : lines;
  }

  #isOpen(step: Step): boolean {
    const [file] = step.files;
    if (file && step.isFileOnly) {
      const last = this.history.files.find(({ path }) => path === file.path)?.lastChange;
      return file.kind !== "read" && (last?.step.order ?? -1) < step.order;
    }
    if (condensedRunId(step.output)) return /^[✗!] /.test(step.output);
    const verdict = this.#classify(step)?.verdict;
    return verdict === "failed" || verdict === "problems";
  }

  #classify(step: Step): Classification | undefined {
    const { command, result } = step;
    if (command === undefined || !result || isLookup(command)) return undefined;
    const known =
      this.#classified.get(step) ?? classifyWithin({ ...step, command }, 0, this.history.registry);
    this.#classified.set(step, known);
    return known;
  }

  #describeResult(step: Step): string {
    if (!step.result) return "no result";
    const output = step.output.trim();
    const isExitKnown = step.exitCode !== null && step.command !== undefined;
    const status = isExitKnown ? `exit ${step.exitCode}, ` : step.failed ? "failed, " : "";
    const quoted = (text: string): string => JSON.stringify(oneLine(this.shorten(text), RESULT_WIDTH));
    if (output === "") return `${status}${step.result.extraTokens ? "an attachment" : "no output"}`;
    if (output.length <= RESULT_WIDTH) return status + quoted(cleanLine(output.replace(/\r?\n/g, " ")));

    if (condensedRunId(output)) return quoted(output.slice(0, output.indexOf("\n")));
    const classification = step.failed || this.#searched.has(step) ? this.#classify(step) : undefined;
    const problem = classification?.problems.find(({ severity }) => severity === "error");
    if (classification?.kind === "Success" && !problem) return quoted(classification.summary);
    const size = counted(countLines(output), "line");
    if (problem) return `${status}${size}, first error ${quoted(problem.message || (problem.name ?? ""))}`;
    return status + (step.failed ? quoted(output) : size);
  }
}

function keyOf({ command, call, files }: Step): string {
  return command === undefined ? `${call.name} ${files[0]?.path ?? call.text}` : commandKey(command);
}
