// An explanation, as text.
import { basename } from "node:path";
import {
  describeCommand,
  type ExplainedLine,
  type ExplainedPattern,
  type Explanation,
  type Pattern,
  Registry,
  type Run,
} from "@pith/core";
import { API_VERSION } from "@pith/core/internal";
import { formatTable } from "@pith/store";
import { paint } from "../colour.js";

const UNCLAIMED = "-";
/** How many consecutive lines are listed for each kind of rule. Other kinds are listed in full. */
const STRETCH_LIMITS: Readonly<Record<string, number>> = { noise: 3, [UNCLAIMED]: 15 };
const MOST_ROWS = 200;
const LINE_WIDTH = 160;

interface Options {
  readonly run: Run;
  readonly registry: Registry;
  readonly everyLine: boolean;
}

export function commandsOf({ commands = [] }: Pattern): string {
  return commands.map((words) => words.join(" ")).join(" | ");
}

function describePattern(explained: ExplainedPattern, registry: Registry): string[] {
  const { name, pack, origin, detectedAt, claimedLines, summary, checks, checksHold } = explained;
  const pattern = registry.patterns.find((entry) => entry.pattern.name === name)?.pattern;
  const why =
    detectedAt === undefined
      ? `the command matches \`${pattern ? commandsOf(pattern) : name}\``
      : `its \`detect\` matches line ${detectedAt}`;
  const rivals = registry.issues.filter(({ message }) => message.startsWith(`pattern ${name} `));
  return [
    `${name} (${origin === "pack" ? pack : origin}): ${why}`,
    `  lines claimed: ${claimedLines}`,
    ...checks.map(({ text, holds, values }) => `  check ${text} ${holds ? "holds" : "FAILS"}: ${values}`),
    `  summary: ${summary ?? "none"}${summary && !checksHold ? " (withheld)" : ""}`,
    ...rivals.map(({ message }) => `  ${message}`),
  ];
}

/** The patterns that the command would have brought in, but for their `unless`. */
function describeRefusals({ run, registry }: Options): string[] {
  const patterns = registry.patterns
    .filter(({ origin }) => origin !== "built-in")
    .map(({ pattern }) => pattern);
  const willing = patterns.map(({ unless: _, ...pattern }) => pattern);
  const withoutUnless = new Registry([{ apiVersion: API_VERSION, name: "", patterns: willing }]);
  const matched = describeCommand(run.command, registry).patterns;
  const refused = describeCommand(run.command, withoutUnless).patterns.filter(
    (name) => !matched.includes(name),
  );
  return patterns
    .filter(({ name }) => refused.includes(name))
    .map(({ name, unless = [] }) => `${name}: kept out by \`unless ${unless.join(" | ")}\``);
}

function claimOf({ rule, generic }: ExplainedLine): string[] {
  if (rule) return [rule.kind, basename(rule.at)];
  return generic ? [generic.kind, "(generic)"] : [UNCLAIMED, ""];
}

function lineRows(lines: readonly ExplainedLine[], everyLine: boolean): string[][] {
  const rows: string[][] = [];
  let stretch = { claim: "", length: 0 };
  for (const line of lines) {
    const [kind = "", at = ""] = claimOf(line);
    const claim = `${kind} ${at}`;
    stretch = { claim, length: claim === stretch.claim ? stretch.length + 1 : 1 };
    const folded = everyLine ? 0 : stretch.length - (STRETCH_LIMITS[kind] ?? stretch.length);
    if (folded > 1) rows.pop();
    const text = folded > 1 ? `… ${folded} more` : line.text.slice(0, LINE_WIDTH);
    rows.push([folded > 1 ? "" : String(line.number), kind, at, text]);
  }
  if (everyLine || rows.length <= MOST_ROWS) return rows;
  const gap = ["", "", "", `… ${rows.length - MOST_ROWS} rows left out; --all shows them`];
  return [...rows.slice(0, MOST_ROWS / 2), gap, ...rows.slice(-MOST_ROWS / 2)];
}

function describeDisplay({ classification, condensed, whyWhole }: Explanation): string[] {
  const { kind, verdict } = classification;
  const heading = paint("bold", `Display (${kind}, verdict: ${verdict})`);
  if (whyWhole === undefined) return [heading, condensed?.trimEnd() ?? ""];
  const ifCondensed = condensed === undefined ? [] : ["Condensed, it would read:", condensed.trimEnd()];
  return [heading, `The output is shown whole. ${whyWhole}`, ...ifCondensed];
}

export function describeExplanation(explanation: Explanation, options: Options): string {
  const taking = explanation.patterns.filter(
    ({ origin, claimedLines }) => origin !== "built-in" || claimedLines,
  );
  const sections = [
    paint("bold", "Patterns, in the order that they are offered a line"),
    ...taking.flatMap((pattern) => describePattern(pattern, options.registry)),
    ...describeRefusals(options),
    ...(taking.length === 0 ? ["None applies, so the generic reader answers."] : []),
    "",
    paint("bold", "Lines"),
    ...formatTable(lineRows(explanation.lines, options.everyLine), [0]),
    "",
    ...describeDisplay(explanation),
  ];
  return `${sections.join("\n")}\n`;
}
