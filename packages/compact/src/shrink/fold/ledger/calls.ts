import { cleanLine } from "@pith/core/internal";
import { stringsIn } from "../../../json.js";
import { summarizeRun } from "../../../session/command-summary.js";
import { classifyUse } from "../../../session/failures.js";
import { recallIdOf } from "../../../session/marks.js";
import { commandKey, readShellResult } from "../../../session/shell.js";
import type { ToolUse } from "../../../session/tool-uses.js";
import { wordsKindOf } from "../../../session/words.js";
import { counted, countLines, fenced, oneLine } from "../../../text.js";
import type { Allowance } from "../../../tokens/allowance.js";
import { clip } from "../../../tokens/clip.js";
import type { Compaction } from "../../compaction.js";
import { ROOT } from "./root.js";

/** The most characters of a call and of its result that a line shows. */
type Widths = Readonly<Record<"call" | "result", number>>;

export const BRIEF: Widths = { call: 100, result: 120 };
/** Enough for most commands to be run again, and for a short result, which thinning would have kept whole. */
export const DETAILED: Widths = { call: 300, result: 400 };
const MIN_QUOTE = 40;

/** Describes the calls that are not plain reads and edits: commands, searches and other tools. */
export class CallDescriber {
  /** The latest run of each distinct call, newest first. */
  readonly latest: readonly ToolUse[];
  readonly #runs = new Map<string, number>();
  readonly #earlier = new Set<ToolUse>();

  constructor(
    private readonly compaction: Compaction,
    private readonly shorten: (text: string) => string,
  ) {
    const calls = compaction.uses.filter(isListed);
    this.latest = calls.reverse().filter((use) => {
      const key = keyOf(use);
      const runs = this.#runs.get(key) ?? 0;
      this.#runs.set(key, runs + 1);
      if (runs > 0) this.#earlier.add(use);
      return runs === 0;
    });
  }

  /** One line: the call, how it ended, and where its output is. */
  line(use: ToolUse, widths = BRIEF): string {
    const runs = this.#runs.get(keyOf(use)) ?? 1;
    const repeats = this.#earlier.has(use) ? " (an earlier run)" : runs > 1 ? ` (last of ${runs})` : "";
    return `- ${this.#label(use, widths)}${repeats} → ${this.#describeResult(use, widths)} [${this.#reference(use)}]`;
  }

  /** Quotes each use's output in turn. Each may take `share` of the budget that is left. */
  quoteAll(uses: readonly ToolUse[], budget: Allowance, share: number): Map<ToolUse, string> {
    const quotes = new Map<ToolUse, string>();
    for (const use of uses) {
      const tokens = Math.floor(budget.left * share);
      const quote =
        tokens < MIN_QUOTE || use.output.trim() === "" ? this.line(use) : this.#quote(use, tokens);
      if (budget.trySpend(quote)) quotes.set(use, quote);
    }
    return quotes;
  }

  #quote(use: ToolUse, tokens: number): string {
    const { counter, registry, archive, files } = this.compaction;
    const { command, result } = use;
    let text = use.output.trim();
    if (command !== undefined && result) {
      const { linesBefore, output } = readShellResult(result);
      const place = archive.placeOf(result);
      const isInPlace = linesBefore !== undefined && output === use.output && place.id === archive.id;
      const firstLine = isInPlace ? place.from + linesBefore : undefined;
      text = summarizeRun({ ...use, command }, tokens, registry, firstLine) ?? text;
    }
    const quoted = clip(this.shorten(text), tokens, counter, () => "[…]")
      .split(/\r?\n/)
      .map(cleanLine)
      .join("\n");
    const status = use.exitCode && command !== undefined ? ` → exit ${use.exitCode}` : "";
    const isOutdated = files.some(({ lastChange }) => (lastChange?.use.order ?? 0) > use.order);
    const note = isOutdated && command !== undefined ? ", before my latest edits" : "";
    return `- ${this.#label(use, BRIEF)}${status}${note} [${this.#reference(use)}]\n${fenced(quoted)}`;
  }

  #label({ command, call, directory, files }: ToolUse, widths: Widths): string {
    if (command === undefined) {
      const values = files[0] ? [files[0].path] : stringsIn(call.input).map(([, text]) => text.slice(0, 400));
      return oneLine(this.shorten(`${call.name} ${values.join(", ")}`), widths.call);
    }
    const place = directory && this.shorten(`${directory}/`).slice(0, -1);
    const where = place && place !== ROOT ? ` in ${oneLine(place, 80)}` : "";
    return `\`${oneLine(this.shorten(command), widths.call)}\`${where}`;
  }

  #reference({ call, result, output }: ToolUse): string {
    const { archive } = this.compaction;
    // A command that was polled has its output in several results.
    const lines = archive.reference(
      archive.placeOfRange(result?.id === call.id ? result : call, result ?? call),
    );
    const runId = recallIdOf(output);
    return runId ? `${lines}; in full: pith recall ${runId}` : lines;
  }

  #describeResult(use: ToolUse, widths: Widths): string {
    if (!use.result) return "no result";
    if (use.runningId) return `went on in the background as ${use.runningId}`;
    const output = use.output.trim();
    const isExitKnown = use.exitCode !== null && use.command !== undefined;
    const status = isExitKnown ? `exit ${use.exitCode}, ` : use.failed ? "failed, " : "";
    const quoted = (text: string): string => JSON.stringify(oneLine(this.shorten(text), widths.result));
    if (output === "") return `${status}${use.result.extraTokens ? "an attachment" : "no output"}`;
    if (output.length <= widths.result) return status + quoted(cleanLine(output.replace(/\r?\n/g, " ")));

    if (recallIdOf(output)) return quoted(output.slice(0, output.indexOf("\n")));
    const classification = classifyUse(use, this.compaction.registry);
    const problem = classification?.problems.find(({ severity }) => severity === "error");
    if (classification?.kind === "Success" && !problem) return quoted(classification.summary);
    const size = counted(countLines(output), "line");
    if (problem) return `${status}${size}, first error ${quoted(problem.message || (problem.name ?? ""))}`;
    return status + (use.failed ? quoted(output) : size);
  }
}

/** Whether the call belongs in the list of calls. Files, to-do lists and words have sections of their own. */
function isListed(use: ToolUse): boolean {
  const { isFileOnly, kind, failed } = use;
  if (kind === "todo") return false;
  return wordsKindOf(use) ? use.runningId !== undefined : !isFileOnly || failed;
}

function keyOf({ command, call, files }: ToolUse): string {
  return command === undefined ? `${call.name} ${files[0]?.path ?? call.text}` : commandKey(command);
}
