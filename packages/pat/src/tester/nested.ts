// Reads a sample as part of another tool's output, where only `detect` can bring a pattern in.
import { compilePack } from "@pith/compiler";
import { type Explanation, explain, type Pack, Registry, type RuleKind } from "@pith/core";
import { keepsFact } from "./checks.js";
import type { Sample } from "./sample.js";

/**
 * A made-up test runner. Like CTest, it claims all that a failing test printed, until another pattern
 * recognises a line.
 */
const RUNNER = `pattern outer-runner {
  command outer-runner
  noise   "outer-runner: {:started|passed} {:word}"
  failed  "outer-runner: failed {name}" until "outer-runner: {...}" { limit 40 }
  tally   "outer-runner: {failed:int} of 1 failed"
  check   count(problem) >= sum(failed)
  summary "{sum(failed)} failed"
}`;
const LINES_BEFORE = 2;
const FAILURE_KINDS: readonly RuleKind[] = ["problem", "failed"];
/** A display may grow by this factor without a warning, since naming the tool makes it a little longer. */
const TOLERATED_GROWTH = 1.25;

let runner: Pack | undefined;

function readNested({ output, exitCode, limits }: Sample, packs: readonly Pack[]): Explanation {
  runner ??= compilePack("outer-runner", [{ file: "outer-runner.pat", text: RUNNER }]);
  const failed = exitCode === 0 ? 0 : 1;
  const lines = [
    "outer-runner: started suite",
    `outer-runner: ${failed ? "failed" : "passed"} suite`,
    output.toString().trimEnd(),
    `outer-runner: ${failed} of 1 failed\n`,
  ];
  const run = { command: "outer-runner", exitCode: failed, limits, output: lines.join("\n") };
  return explain(run, new Registry([runner, ...packs]));
}

function checkStart(name: string, alone: Explanation, nested: Explanation): string[] {
  const failure = alone.lines.find(({ rule }) => rule?.pattern === name && FAILURE_KINDS.includes(rule.kind));
  const detectedAt = nested.patterns.find((pattern) => pattern.name === name)?.detectedAt;
  if (!failure) return [];
  if (detectedAt === undefined)
    return [`${name} never starts: its \`detect\` matches no line of this sample`];
  const start = detectedAt - LINES_BEFORE;
  if (start <= failure.number) return [];
  return [
    `${name} starts too late: its \`detect\` first matches line ${start}, and the first failure is on line ${failure.number}. ` +
      "Detect a line that the tool prints earlier",
  ];
}

function checkNoWorse({ facts }: Sample, withPack: Explanation, without: Explanation): string[] {
  const [display = "", baseline = ""] = [withPack, without].map(
    ({ condensed, classification }) => condensed ?? classification.display,
  );
  const worse = "the display is worse than with no pattern";
  const lost = facts.filter((fact) => keepsFact(baseline, fact) && !keepsFact(display, fact));
  if (lost.length > 0) return [`${worse}: it loses ${lost.map((fact) => JSON.stringify(fact)).join(", ")}`];
  const gainsFact = facts.some((fact) => keepsFact(display, fact) && !keepsFact(baseline, fact));
  if (gainsFact || display.length <= baseline.length * TOLERATED_GROWTH) return [];
  return [`${worse}: it has ${display.length} characters instead of ${baseline.length}, and no more facts`];
}

/** What goes wrong with the pack's `detect` rules when another tool, such as `ctest`, runs the sample's command. */
export function checkNested(sample: Sample, pack: Pack): string[] {
  const detecting = pack.patterns.filter(({ detect }) => detect !== undefined);
  if (detecting.length === 0 || sample.expect === "foreign") return [];
  const alone = explain(sample, new Registry([pack]));
  const nested = readNested(sample, [pack]);
  const findings = [
    ...(sample.exitCode === 0 ? [] : detecting.flatMap(({ name }) => checkStart(name, alone, nested))),
    ...checkNoWorse(sample, nested, readNested(sample, [])),
  ];
  return findings.map((finding) => `inside another tool's output, ${finding}`);
}
