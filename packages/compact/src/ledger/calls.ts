import { cleanLine } from "@pith/core";
import { clip } from "../clip.js";
import { summarizeRun } from "../history/command-summary.js";
import type { History } from "../history/history.js";
import { commandKey, condensedRunId, readShellResult } from "../history/shell.js";
import type { Step } from "../history/steps.js";
import { wordsKindOf } from "../history/words.js";
import { stringsIn } from "../json.js";
import { counted, countLines, fenced, oneLine } from "../text.js";
import type { TokenBudget } from "../token-budget.js";
import { ROOT } from "./root.js";

const CALL_WIDTH = 100;
export const RESULT_WIDTH = 120;
const MIN_QUOTE = 40;

/** Describes the calls that are not plain reads and edits: commands, searches and other tools. */
export class CallDescriber {
  /** The latest run of each distinct call, newest first. */
  readonly latest: readonly Step[];
  readonly #runs = new Map<string, number>();
  readonly #earlier = new Set<Step>();

  constructor(
    private readonly history: History,
    private readonly shorten: (text: string) => string,
  ) {
    const calls = history.steps.filter(isListed);
    this.latest = calls.reverse().filter((step) => {
      const key = keyOf(step);
      const runs = this.#runs.get(key) ?? 0;
      this.#runs.set(key, runs + 1);
      if (runs > 0) this.#earlier.add(step);
      return runs === 0;
    });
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
      const place = archive.placeOf(result);
      const isInPlace = linesBefore !== undefined && output === step.output && place.id === archive.id;
      const firstLine = isInPlace ? place.from + linesBefore : undefined;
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
    const lines = archive.reference(
      archive.placeOfRange(result?.id === call.id ? result : call, result ?? call),
    );
    const runId = condensedRunId(output);
    return runId ? `${lines}; in full: pith recall ${runId}` : lines;
  }

  #describeResult(step: Step): string {
    if (!step.result) return "no result";
    if (step.runningId) return `went on in the background as ${step.runningId}`;
    const output = step.output.trim();
    const isExitKnown = step.exitCode !== null && step.command !== undefined;
    const status = isExitKnown ? `exit ${step.exitCode}, ` : step.failed ? "failed, " : "";
    const quoted = (text: string): string => JSON.stringify(oneLine(this.shorten(text), RESULT_WIDTH));
    if (output === "") return `${status}${step.result.extraTokens ? "an attachment" : "no output"}`;
    if (output.length <= RESULT_WIDTH) return status + quoted(cleanLine(output.replace(/\r?\n/g, " ")));

    if (condensedRunId(output)) return quoted(output.slice(0, output.indexOf("\n")));
    const classification = this.history.failures.classify(step);
    const problem = classification?.problems.find(({ severity }) => severity === "error");
    if (classification?.kind === "Success" && !problem) return quoted(classification.summary);
    const size = counted(countLines(output), "line");
    if (problem) return `${status}${size}, first error ${quoted(problem.message || (problem.name ?? ""))}`;
    return status + (step.failed ? quoted(output) : size);
  }
}

/** Files, to-do lists and people's words have sections of their own. */
function isListed(step: Step): boolean {
  const { isFileOnly, todos, failed, call } = step;
  if (todos || /^Task(?:Create|Update)$/.test(call.name)) return false;
  return wordsKindOf(step) ? step.runningId !== undefined : !isFileOnly || failed;
}

function keyOf({ command, call, files }: Step): string {
  return command === undefined ? `${call.name} ${files[0]?.path ?? call.text}` : commandKey(command);
}
