import type { Claim } from "./claims/block-parser.js";
import type { Run, StreamedClassification } from "./classification.js";
import { StreamCondenser } from "./condenser.js";
import { condense, isWantedWhole } from "./display/choose.js";
import type { RuleKind } from "./pack.js";
import { type Origin, Registry } from "./registry.js";
import { StallGuard } from "./stall-guard.js";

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
}

export interface Explanation {
  readonly classification: StreamedClassification;
  /** What the patterns make of it, even where the output is too small to be condensed. Absent for content that fits. */
  readonly condensed: string | undefined;
  readonly patterns: readonly ExplainedPattern[];
  readonly lines: readonly ExplainedLine[];
}

function refer(claim: Claim | undefined): RuleReference | undefined {
  return claim && { pattern: claim.patternRun.pattern.name, kind: claim.rule.kind, at: claim.rule.at };
}

/** Classifies a run, and tells which patterns took part and which rule claimed each line. */
export function explain(run: Run, registry: Registry = new Registry()): Explanation {
  const bytes = Buffer.from(run.output);
  let lines: ExplainedLine[] = [];
  const startReading = (): StreamCondenser => {
    lines = [];
    return new StreamCondenser(run, registry, ({ line, tool, generic }) => {
      lines.push({
        number: Math.floor(line.number),
        text: line.text,
        rule: refer(tool),
        generic: refer(generic),
      });
    });
  };
  const guard = new StallGuard(startReading, () => [bytes]);
  guard.write(bytes);
  return guard.finish((condenser) => explanationOf(run, condenser, lines));
}

function explanationOf(run: Run, condenser: StreamCondenser, lines: readonly ExplainedLine[]): Explanation {
  const analysis = condenser.close(run);
  const classification = condenser.classify(analysis);
  const condensed = classification.whole && isWantedWhole(analysis) ? undefined : condense(analysis).display;
  const patterns = [...condenser.reader.dispatcher.patterns.used].map(
    ([patternRun, detectedAt]): ExplainedPattern => {
      const { pattern, pack, origin } = patternRun.entry;
      const reports = patternRun.reports();
      return {
        name: pattern.name,
        pack,
        origin,
        detectedAt,
        claimedLines: lines.filter(({ rule }) => rule?.pattern === pattern.name).length,
        summary: reports.at(-1)?.summary,
        checksHold: reports.length > 0 && reports.every(({ checksHold }) => checksHold),
      };
    },
  );
  return { classification, condensed, patterns, lines };
}
