import type { Run, StreamedClassification } from "./classification.js";
import { StreamCondenser } from "./condenser.js";
import type { RuleKind } from "./pack.js";
import type { Claim } from "./read/cursor.js";
import { type Origin, Registry } from "./registry.js";
import { renderDisplay } from "./render/display.js";
import { isReadAsIs } from "./render/scene.js";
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
  /** The line that its `detect` matched. Absent when the command brought it in. */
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
  return claim && { pattern: claim.reading.pattern.name, kind: claim.rule.kind, at: claim.rule.at };
}

/** Classifies a run, and tells which patterns took part and which rule claimed each line. */
export function explain(run: Run, registry: Registry = new Registry()): Explanation {
  const bytes = Buffer.from(run.output);
  let lines: ExplainedLine[] = [];
  const startReading = (): StreamCondenser => {
    lines = [];
    return new StreamCondenser(run, registry, ({ line, tool, generic }) => {
      lines.push({ number: line.number, text: line.text, rule: refer(tool), generic: refer(generic) });
    });
  };
  const guard = new StallGuard(startReading, () => [bytes]);
  guard.write(bytes);
  return guard.finish((condenser) => explanationOf(run, condenser, lines));
}

function explanationOf(run: Run, condenser: StreamCondenser, lines: readonly ExplainedLine[]): Explanation {
  const scene = condenser.close(run);
  const classification = condenser.conclude(scene);
  const condensed = classification.whole && isReadAsIs(scene) ? undefined : renderDisplay(scene);
  const { roster } = condenser.reader;
  const patterns = roster.active.map((reading): ExplainedPattern => {
    const { pattern, pack, origin } = reading.entry;
    const report = reading.report();
    return {
      name: pattern.name,
      pack,
      origin,
      detectedAt: roster.detectedAt.get(reading),
      claimedLines: lines.filter(({ rule }) => rule?.pattern === pattern.name).length,
      summary: report?.summary,
      checksHold: report?.checksHold ?? false,
    };
  });
  return { classification, condensed, patterns, lines };
}
