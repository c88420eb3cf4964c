import type { Run, StreamedClassification } from "../classification.js";
import { StreamCondenser } from "../condenser.js";
import { type Analysis, inOutput, numbered } from "../display/analysis.js";
import { type Chosen, condense, type WholeReason } from "../display/choose.js";
import { fitParts } from "../display/fit.js";
import { type DisplayPart, withSpans } from "../display/parts.js";
import type { Pack, Rule, RuleKind } from "../pack.js";
import type { Claim } from "../read/block-parser.js";
import type { Line } from "../read/line.js";
import { type Origin, Registry } from "../registry.js";
import { StallGuard } from "../stall-guard.js";
import { type ExplainedCheck, explainChecks } from "./checks.js";
import { fatesOf, type LineFate } from "./fates.js";

export interface RuleReference {
  readonly pattern: string;
  readonly kind: RuleKind;
  /** `file:line` of the rule's source. */
  readonly at: string;
}

export interface ExplainedLine {
  readonly number: number;
  readonly text: string;
  /** The rule of a tool's pattern that claimed the line. */
  readonly rule: RuleReference | undefined;
  /** What the generic reader made of it, if no such rule did. */
  readonly generic: RuleReference | undefined;
}

export interface ExplainedPattern {
  readonly name: string;
  readonly pack: string;
  readonly origin: Origin;
  /** The line that its `detect` matched. Absent when the command selected it. */
  readonly detectedAt: number | undefined;
  readonly claimedLines: number;
  readonly summary: string | undefined;
  readonly checksHold: boolean;
  readonly checks: readonly ExplainedCheck[];
}

export interface Explanation {
  readonly classification: StreamedClassification;
  /** What the patterns make of it, even where the output is too small to be condensed. Absent for content that fits. */
  readonly condensed: string | undefined;
  /** What `condensed` was printed from. */
  readonly parts: readonly DisplayPart[] | undefined;
  /** Why the agent gets the output as it is, in a sentence. Absent when it gets `condensed`. */
  readonly whyWhole: string | undefined;
  readonly patterns: readonly ExplainedPattern[];
  readonly lines: readonly ExplainedLine[];
}

export interface Trace extends Explanation {
  /** For each of `lines`, what became of it in `condensed`. */
  readonly fates: readonly LineFate[];
  /** Some of `lines` were written for the records of a JSON or XML document, so `fates` has numbers of its own. */
  readonly hasRecords: boolean;
  /** `parts`, with spans in the numbers of `fates`. */
  readonly readParts: readonly DisplayPart[] | undefined;
}

/** A run that has been read, with every line of it. */
interface ReadRun {
  readonly condenser: StreamCondenser;
  readonly analysis: Analysis;
  readonly lines: readonly Line[];
  /** Those that were not held, since many like them were. */
  readonly common: ReadonlySet<Line>;
  /** Numbered by their ids. */
  readonly explained: readonly ExplainedLine[];
}

function refer(claim: Claim | undefined): RuleReference | undefined {
  return claim && { pattern: claim.patternRun.pattern.name, kind: claim.rule.kind, at: claim.rule.at };
}

function readWhole(run: Run, registry: Registry): ReadRun {
  const bytes = Buffer.from(run.output);
  let lines: Line[] = [];
  let explained: ExplainedLine[] = [];
  const common = new Set<Line>();
  const startReading = (): StreamCondenser => {
    [lines, explained] = [[], []];
    return new StreamCondenser(run, registry, (line, { tool, generic }, isCommon) => {
      lines.push(line);
      if (isCommon) common.add(line);
      explained.push({ number: line.id, text: line.text, rule: refer(tool), generic: refer(generic) });
    });
  };
  const guard = new StallGuard(startReading, () => [bytes]);
  guard.write(bytes);
  return guard.ask((condenser) => ({ condenser, analysis: condenser.close(run), lines, common, explained }));
}

const WHY_WHOLE: Readonly<Record<WholeReason, string>> = {
  askedFor: "It is a document or a listing that fits, and such text is never cut.",
  small: "Output this small is condensed only after a failure that a pattern explains.",
  noSummary: "It fits, nothing failed, and no pattern gave a summary.",
  savesLittle: "Condensing it would save too little to be worth a recall.",
  notHalved: "Small output, or a failure that no pattern explains, is condensed only if that halves it.",
};

function explanationOf({ condenser, analysis, explained }: ReadRun): Explanation {
  const numberOf = (id: number): number => inOutput(analysis, { from: id, to: id }).from;
  const lines = explained.map((line) => ({ ...line, number: numberOf(line.number) }));
  const chosen = condenser.choose(analysis);
  const classification = condenser.classify(analysis, chosen);
  const ifLarger = (): Chosen | undefined => (chosen.reason === "askedFor" ? undefined : condense(analysis));
  const condensed = chosen.whole ? ifLarger() : chosen;
  const patterns = [...condenser.reader.dispatcher.patterns.used].map(
    ([patternRun, detectedAt]): ExplainedPattern => {
      const { pattern, pack, origin } = patternRun.entry;
      const reports = patternRun.reports();
      return {
        name: pattern.name,
        pack,
        origin,
        detectedAt: detectedAt && numberOf(detectedAt),
        claimedLines: lines.filter(({ rule }) => rule?.pattern === pattern.name).length,
        summary: reports.at(-1)?.summary,
        checksHold: reports.length > 0 && reports.every(({ checksHold }) => checksHold),
        checks: explainChecks(reports),
      };
    },
  );
  return {
    classification,
    condensed: condensed?.display,
    parts: condensed?.parts,
    whyWhole: chosen.reason && WHY_WHOLE[chosen.reason],
    patterns,
    lines,
  };
}

/** Classifies a run, and tells which patterns took part and which rule claimed each line. */
export function explain(run: Run, registry: Registry = new Registry()): Explanation {
  return explanationOf(readWhole(run, registry));
}

/** Explains a run, and also tells which lines are left out, and how each was ranked. */
export function trace(run: Run, registry: Registry = new Registry()): Trace {
  const read = readWhole(run, registry);
  const explanation = explanationOf(read);
  const { analysis, lines, common } = read;
  const hasRecords = analysis.documents !== undefined;
  const { parts } = explanation;
  const asRead = parts?.some((part) => "span" in part) ? fitParts(analysis) : parts;
  const readParts = asRead && withSpans(asRead, (span) => numbered(analysis.results, span));
  return { ...explanation, fates: fatesOf(lines, common, analysis, asRead), hasRecords, readParts };
}

/** A `section` or a `within` can do its work and claim no line. */
function claimingRules(rules: readonly Rule[]): Rule[] {
  return rules.flatMap((rule) => {
    if (rule.kind === "within") return claimingRules(rule.rules ?? []);
    return rule.kind === "section" ? [] : [rule];
  });
}

/** How many of the lines each rule of a pack claimed, by the rule's `file:line`. */
export function claimsByRule({ patterns }: Pack, lines: readonly ExplainedLine[]): Map<string, number> {
  const names = new Set(patterns.map(({ name }) => name));
  const counts = new Map(patterns.flatMap(({ rules }) => claimingRules(rules)).map(({ at }) => [at, 0]));
  for (const { rule } of lines) {
    if (rule && names.has(rule.pattern)) counts.set(rule.at, (counts.get(rule.at) ?? 0) + 1);
  }
  return counts;
}
