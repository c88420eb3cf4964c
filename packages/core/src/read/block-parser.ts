import { type Candidate, candidatesFor } from "../match/candidates.js";
import { type Captures, prepare } from "../match/matcher.js";
import type { Rule } from "../pack.js";
import type { Numbered } from "../text/lines.js";
import { BlockBuilder } from "./block-builder.js";
import { ExtentTracker, extendsBelow } from "./extent-tracker.js";
import type { PatternRun } from "./pattern-run.js";
import type { PatternMatcher } from "./prefilter.js";

export const REMEMBERED_LINES = 5;

export interface Claim {
  readonly patternRun: PatternRun;
  readonly rule: Rule;
  /** Noise and scopes have none. */
  readonly builder?: BlockBuilder | undefined;
}

/** An open `within`. */
interface Scope extends Claim {
  readonly tracker: ExtentTracker | undefined;
  readonly captures: Captures;
  readonly hasLiteralHeader: boolean;
}

interface OpenBlock extends Claim {
  readonly tracker: ExtentTracker | undefined;
  /** How many scopes enclose it. */
  readonly depth: number;
}

/** Matches one stream of lines against the rules, and keeps its state: the open scopes, and the open block. */
export class BlockParser {
  readonly #stream: string | undefined;
  readonly #scopes: Scope[] = [];
  /** The latest lines that are in no block of a problem, for rules with an `above` clause. */
  #above: Numbered[] = [];
  #block: OpenBlock | undefined;
  /** A line starts one section at most. */
  #sectionLine: Numbered | undefined;

  constructor(stream: string | undefined) {
    this.#stream = stream;
  }

  get isInBlock(): boolean {
    return this.#block !== undefined;
  }

  /** The pattern of the open block, if that block's end line may never come. */
  get patternWithFallbackEnd(): PatternRun | undefined {
    return this.#block?.tracker?.hasFallbackEnd ? this.#block.patternRun : undefined;
  }

  /** Gives the line to whatever is open. Unclaimed, it is then free for `start`. */
  continueOpen(line: Numbered): Claim | undefined {
    return this.#leaveScopes(line.text) ?? (this.#block && this.#extendBlock(this.#block, line));
  }

  /** Tries the rules of the open scopes, innermost first, and then those of each pattern in turn. */
  start(line: Numbered, patternRuns: readonly PatternRun[]): Claim | undefined {
    const claim = line.text === "" ? undefined : this.#findRule(line, patternRuns);
    if (claim && claim.rule.kind !== "noise") this.#above = [];
    else this.remember(line);
    return claim;
  }

  close(isUnfinished = false): void {
    const block = this.#block;
    this.#block = undefined;
    const builder = block?.builder;
    if (builder) block.patternRun.attempt(() => block.patternRun.addBlock(builder, isUnfinished));
  }

  remember(line: Numbered): void {
    if (this.#above.push(line) > REMEMBERED_LINES) this.#above.shift();
  }

  /**
   * All that the next line is matched against, up to the rule of `claim` if there is one.
   * Absent when a line could matter without matching any of them.
   */
  matchersToTry(patternRuns: readonly PatternRun[], claim?: Claim): PatternMatcher[] | undefined {
    const scopes = this.#scopes.toReversed();
    const endsByMatch = ({ patternRun, tracker }: Scope): boolean =>
      !patternRun.fault && (tracker?.endsByMatch ?? true);
    if (this.#block || !scopes.every(endsByMatch)) return undefined;
    const matchers: PatternMatcher[] = scopes.flatMap(({ patternRun, rule: { extent } }) => [
      { patternRun, match: extent?.until ?? [] },
      { patternRun, match: extent?.through ?? [] },
    ]);
    const lists = [
      ...scopes.map(({ patternRun, rule }) => ({ patternRun, rules: rule.rules })),
      ...patternRuns.map((patternRun) => ({
        patternRun,
        rules: patternRun.attempt(() => patternRun.pattern.rules),
      })),
    ];
    for (const { patternRun, rules = [] } of lists) {
      for (const rule of rules) {
        if (rule === claim?.rule && patternRun === claim.patternRun) return matchers;
        matchers.push({ patternRun, match: rule.match });
      }
    }
    return claim ? undefined : matchers;
  }

  #leaveScopes(text: string): Claim | undefined {
    for (let depth = 0; depth < this.#scopes.length; depth += 1) {
      const scope = this.#scopes[depth] as Scope;
      const position =
        scope.patternRun.attempt(() => scope.tracker?.positionOf(text) ?? "inside") ?? "outside";
      if (position === "inside") continue;
      this.#scopes.length = depth;
      if (this.#block && this.#block.depth > depth) this.close();
      return position === "last" ? scope : undefined;
    }
    return undefined;
  }

  #extendBlock(block: OpenBlock, line: Numbered): Claim | undefined {
    const { number, text } = line;
    const { patternRun, tracker, builder } = block;
    const position = patternRun.attempt(() => {
      const found = tracker?.positionOf(text) ?? "outside";
      if (found === "outside" || (found === "inside" && this.#interrupts(block, text))) return "outside";
      builder?.read(text);
      if (block.rule.kind === "test") this.remember(line);
      if (builder && text !== "") builder.to = number;
      return found;
    });
    if (position !== "inside") this.close();
    return position === "inside" || position === "last" ? block : undefined;
  }

  /** A block whose end line never comes must not take in the next block, or the totals. */
  #interrupts({ patternRun, rule, tracker }: OpenBlock, text: string): boolean {
    if (!tracker?.isOpenEnded) return false;
    const { matcher, pattern } = patternRun;
    if (matcher.match(rule.match, text)) return true;
    if (rule.kind === "tally") return false;
    return pattern.rules.some((other) => other.kind === "tally" && matcher.match(other.match, text));
  }

  #findRule(line: Numbered, patternRuns: readonly PatternRun[]): Claim | undefined {
    for (let depth = this.#scopes.length; depth > 0; depth -= 1) {
      const scope = this.#scopes[depth - 1];
      const claim = scope && this.#tryRules(scope.patternRun, scope.rule.rules ?? [], depth, line);
      if (claim) return claim;
    }
    // Inside a scope with an end, its tool is the one printing: what its tests log is not another tool's report.
    for (let depth = 0; depth < this.#scopes.length; depth += 1) {
      const { patternRun, tracker, hasLiteralHeader } = this.#scopes[depth] as Scope;
      if (tracker && hasLiteralHeader) return this.#tryRules(patternRun, patternRun.pattern.rules, 0, line);
    }
    for (const patternRun of patternRuns) {
      const claim = this.#tryRules(patternRun, patternRun.pattern.rules, 0, line);
      if (claim) return claim;
    }
    return undefined;
  }

  #tryRules(
    patternRun: PatternRun,
    rules: readonly Rule[],
    depth: number,
    line: Numbered,
  ): Claim | undefined {
    if (patternRun.fault !== undefined) return undefined;
    // This runs on every line, mostly before V8 has optimised it. A closure and an iterator would double its cost.
    try {
      const { text } = line;
      const candidates = candidatesFor(rules, text);
      let matched: Rule | undefined;
      for (let index = 0; index < candidates.length; index += 1) {
        const { rule, prepared, longestLiteral } = candidates[index] as Candidate<Rule>;
        if (rule === matched || !text.includes(longestLiteral)) continue;
        if (rule.kind === "section" && this.#sectionLine === line) continue;
        const captures = patternRun.matcher.matchOne(prepared, text);
        if (!captures) continue;
        const claim = this.#apply(patternRun, rule, depth, captures, line);
        if (claim) return claim;
        matched = rule;
      }
    } catch (error) {
      patternRun.disable(error);
    }
    return undefined;
  }

  #apply(
    patternRun: PatternRun,
    rule: Rule,
    depth: number,
    captures: Captures,
    line: Numbered,
  ): Claim | undefined {
    if (rule.kind === "noise" && !rule.extent) return { patternRun, rule };
    const tracker = extendsBelow(rule.extent)
      ? new ExtentTracker(rule.extent, patternRun.matcher, line.text)
      : undefined;
    const opened = { patternRun, rule, tracker, depth };
    if (rule.kind === "within") return this.#openScope(opened, captures, line);
    if (rule.kind !== "section" || rule.extent) return this.#openBlock(opened, captures, line);
    // An outline only points at the line, which may still be another tool's error.
    patternRun.addBlock(this.#startBuilder(opened, captures, line), false);
    patternRun.claim(line.number, rule);
    this.#sectionLine = line;
    return undefined;
  }

  #openScope(
    { patternRun, rule, tracker, depth }: OpenBlock,
    captures: Captures,
    line: Numbered,
  ): Claim | undefined {
    const inherited = this.#scopes[depth - 1]?.captures;
    this.#scopes.length = depth;
    // A header of holes alone, such as a bare path, matches lines that more likely belong to other tools.
    const hasLiteralHeader = prepare(rule.match).some(({ specificity }) => specificity > 0);
    this.#scopes.push({
      patternRun,
      rule,
      tracker,
      hasLiteralHeader,
      captures: { ...inherited, ...captures },
    });
    return (
      this.#tryRules(patternRun, rule.rules ?? [], depth + 1, line) ??
      (hasLiteralHeader ? { patternRun, rule } : undefined)
    );
  }

  #openBlock(opened: OpenBlock, captures: Captures, line: Numbered): Claim {
    const builder = opened.rule.kind === "noise" ? undefined : this.#startBuilder(opened, captures, line);
    const { patternRun, rule, tracker, depth } = opened;
    const block = { patternRun, rule, tracker, depth, builder };
    this.#block = block;
    if (!opened.tracker) this.close();
    return block;
  }

  #startBuilder({ patternRun, rule, depth }: OpenBlock, captures: Captures, line: Numbered): BlockBuilder {
    const above = rule.extent?.above ? this.#above.slice(-rule.extent.above) : [];
    const from = above.find(({ text }) => text !== "")?.number ?? line.number;
    const start = { pattern: patternRun.pattern.name, stream: this.#stream, from };
    const builder = new BlockBuilder(
      rule,
      patternRun.matcher,
      start,
      captures,
      this.#scopes[depth - 1]?.captures ?? {},
    );
    for (const { text } of above) builder.read(text);
    builder.readFirst(line.text);
    builder.to = line.number;
    return builder;
  }
}
