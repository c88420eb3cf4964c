import { type Classification, classify, printDisplay, type Registry } from "@pith/core";
import { BYTES_PER_TOKEN, DATA_BUDGET, DISPLAY_CAP } from "@pith/core/internal";
import { recallIdOf } from "./marks.js";
import { isLookup } from "./shell.js";

export interface ShellRun {
  readonly command: string;
  readonly output: string;
  readonly exitCode: number | null;
}

/** A display needs this much to show a problem in full. */
const MIN_DISPLAY = 1500;
const SMALL_OUTPUT = 400;

/** Classifies a finished command so that its display takes about `tokens` at most. */
export function classifyWithin(run: ShellRun, tokens: number, registry: Registry): Classification {
  const { command, output, exitCode } = run;
  const displayCap = Math.min(DISPLAY_CAP, Math.max(MIN_DISPLAY, Math.floor(tokens * BYTES_PER_TOKEN)));
  const limits = { smallThreshold: SMALL_OUTPUT, dataBudget: Math.min(DATA_BUDGET, displayCap), displayCap };
  return classify({ command, output, exitCode, limits }, registry);
}

/**
 * A run's summary and problems, or undefined if it has neither. Line numbers in the text are those of the
 * archive, where the output starts at `firstLine`.
 */
export function summarizeRun(
  run: ShellRun,
  tokens: number,
  registry: Registry,
  firstLine: number | undefined,
): string | undefined {
  if (isLookup(run.command) || recallIdOf(run.output)) return undefined;
  const { parts, kind, problems } = classifyWithin(run, tokens, registry);
  if (kind !== "Success" && problems.length === 0) return undefined;
  if (!parts) {
    // The output is too small to condense. If it must be cut all the same, keep the lines of its problems.
    const lines = run.output.split("\n");
    const ofProblems = problems.flatMap(({ span }) => lines.slice(span.from - 1, span.to));
    return run.output.length > tokens * BYTES_PER_TOKEN ? ofProblems.join("\n") : undefined;
  }
  return printDisplay(parts, { firstLine }).trimEnd();
}
