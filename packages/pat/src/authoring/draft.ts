import { describeCommand, type ExplainedLine, type Explanation, explain, Registry } from "@pith/core";
import { GENERIC_PATTERN } from "@pith/core/internal";
import { commandWords } from "./command-words.js";
import { hasErrorWord } from "./error-lines.js";
import type { Recording } from "./recording.js";
import { repeatedShapes, type Shape } from "./shapes.js";
import { comment, compileSource, escapeText, statement, writePattern, writeWords } from "./write.js";

const TOTAL = /(?<![\w.])\d+ (passed|failed|skipped)\b/g;
/** A tool's totals stand among its last lines. */
const TOTALS_REACH = 5;

const NEXT_STEP = [
  comment("Next, say what a failure looks like. For example:"),
  '# problem "FAIL {name}" indented { find "  at {file:path}:{line:int}" }',
];

export function isPatternName(name: string): boolean {
  return /^[A-Za-z_][\w-]{0,63}$/.test(name) && name !== GENERIC_PATTERN;
}

function registryWith(paragraph: readonly string[]): Registry {
  return new Registry([compileSource("draft", writePattern("draft", [paragraph]))]);
}

function commandStatement({ command }: Recording): string {
  const words = commandWords(command);
  const specific = statement("command", writeWords(words));
  const applies = describeCommand(command, registryWith([specific])).patterns.length > 0;
  return applies ? specific : statement("command", writeWords(words.slice(0, 1)));
}

function isProblemLine({ text, generic }: ExplainedLine): boolean {
  return generic ? generic.kind !== "noise" : hasErrorWord(text);
}

/** The repeated shapes of line that are safe to call noise, because they match no line of a problem. */
function safeShapes(recording: Recording, lines: readonly ExplainedLine[], command: string): Shape[] {
  const problemLines = lines.filter(isProblemLine).map(({ text }) => `${text}\n`);
  const calm = lines.filter((line) => !isProblemLine(line)).map(({ text }) => text);
  return repeatedShapes(calm).filter(({ template }) => {
    const registry = registryWith([command, `noise "${template}"`]);
    return explain({ ...recording, output: problemLines.join("") }, registry).lines.every(
      ({ rule }) => !rule,
    );
  });
}

/** A tally and a summary, when the run ends in a line such as "12 passed, 1 failed". */
function totalsStatements(lines: readonly ExplainedLine[]): string[] {
  const last = lines.filter(({ text }) => text !== "").slice(-TOTALS_REACH);
  const text = last.findLast((line) => line.text.match(TOTAL))?.text ?? "";
  const names = Array.from(text.matchAll(TOTAL), ([, name]) => name);
  if (!names.includes("passed") || new Set(names).size < names.length) return [];
  const template = escapeText(text)
    .replace(TOTAL, "{$1:int} $1")
    .replace(/\d[\d.]*/g, (digits) => (/^\d+(?:\.\d+)?$/.test(digits) ? "{:number}" : "{:word}"));
  const failed = names.includes("failed") ? "[{sum(failed)} failed, ]" : "";
  const skipped = names.includes("skipped") ? "[, {sum(skipped)} skipped]" : "";
  return [
    statement("tally", `"${template}"`),
    statement("summary", `"${failed}{sum(passed)} passed${skipped}"`),
  ];
}

/** The draft's `noise` rules. If the run failed and no line says why, the repeated lines may be its failures. */
function noiseStatements(recording: Recording, baseline: Explanation, command: string): string[] {
  const rules = safeShapes(recording, baseline.lines, command).map(
    ({ template, count }) => `${statement("noise", `"${template}"`)}  # ${count} lines`,
  );
  if (rules.length === 0) return [];
  if (
    recording.exitCode === 0 ||
    baseline.classification.problems.some(({ severity }) => severity === "error")
  ) {
    return [comment("Repeated in the sample. Delete a rule if its lines can matter."), ...rules];
  }
  return [
    comment("Repeated in the sample, but they may be why it failed. Take the # off those that are noise."),
    ...rules.map((rule) => `# ${rule}`),
  ];
}

/** A first pattern for a recorded run. It always compiles, and leaves failures to the generic reader. */
export function draftPattern(name: string, recording: Recording): string {
  const baseline = explain(recording);
  const command = commandStatement(recording);
  return writePattern(name, [
    [command, statement("category", "status")],
    noiseStatements(recording, baseline, command),
    NEXT_STEP,
    totalsStatements(baseline.lines),
  ]);
}
