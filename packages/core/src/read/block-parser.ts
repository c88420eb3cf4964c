import type { Numbered } from "../input/numbered.js";
import type { Step } from "../input/steps.js";
import { type Candidate, candidatesFor } from "../match/candidates.js";
import { type Captures, prepare } from "../match/matcher.js";
import type { Rule } from "../pack.js";
import type { ActivePatterns } from "./active-patterns.js";
import { BlockBuilder } from "./block-builder.js";
import { ExtentTracker, extendsBelow } from "./extent-tracker.js";
import type { PatternRun } from "./pattern-run.js";

const REMEMBERED_LINES = 5;

export interface Claim {
  readonly patternRun: PatternRun;
  readonly rule: Rule;
  /** Noise and scopes have none. */
  readonly builder?: BlockBuilder | undefined;
}

/** What the parsers of a run share. */
export interface ParserContext {
  readonly patterns: ActivePatterns;
  step: Step | undefined;
  /** How many of them have a block open. */
  busyParsers: number;
  /** Goes up whenever one of them opens or leaves a scope, or counts a line of one. */
  scopeChanges: number;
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
  readonly #context: ParserContext;
  readonly #scopes: Scope[] = [];
  /** The latest lines that are in no block of a problem, for rules with an `above` clause. */
  #above: Numbered[] = [];
  #block: OpenBlock | undefined;
  /** A line starts one section at most. */
  #sectionLine: Numbered | undefined;

  /** Reads the output of a failed test, once another pattern has recognised a line of it. */
  #inner: { readonly parser: BlockParser; readonly patternRuns: readonly PatternRun[] } | undefined;

  constructor(stream: string | undefined, context: ParserContext) {
    this.#stream = stream;
    this.#context = context;
  }

  /** A block or a scope is open that only a line of its own tool can end. */
  get awaitsEnd(): boolean {
    return [this.#block, ...this.#scopes].some((open) => open?.tracker?.isOpenEnded);
  }

  /** The pattern of the open block, if that block's end line may never come. */
  get patternWithFallbackEnd(): PatternRun | undefined {
    return this.#block?.tracker?.hasFallbackEnd ? this.#block.patternRun : undefined;
  }

  /** Gives the line to whatever is open. Unclaimed, it is then free for `start`. */
  continueOpen(line: Numbered): Claim | undefined {
    return this.#leaveScopes(line.text) ?? (this.#block && this.#extendBlock(this.#block, line));
  }

  /** Tries the rules of the open scopes, innermost first, and then those of each pattern in turn. With none, it only remembers the line. */
  start(line: Numbered, patternRuns: readonly PatternRun[] | undefined): Claim | undefined {
    const claim = line.text === "" || !patternRuns ? undefined : this.#findRule(line, patternRuns);
    if (claim && claim.rule.kind !== "noise") this.#above = [];
    else this.#remember(line);
    return claim;
  }

  close(isUnfinished = false): void {
    const block = this.#block;
    if (!block) return;
    this.#block = undefined;
    this.#context.busyParsers -= 1;
    this.#inner?.parser.close(isUnfinished);
    this.#inner = undefined;
    const { builder } = block;
    if (builder) block.patternRun.attempt(() => block.patternRun.addBlock(builder, isUnfinished));
  }

  #remember(line: Numbered): void {
    if (this.#above.push(line) > REMEMBERED_LINES) this.#above.shift();
  }

  /**
   * A quick test of whether the next line would get this claim of a plain noise rule too: it does if that rule matches
   * it and nothing that is tried earlier does. Absent where a line could matter without matching anything.
   */
  repeatTest(claim: Claim, patternRuns: readonly PatternRun[]): ((text: string) => boolean) | undefined {
    const scopes = this.#scopes.toReversed();
    if (
      this.#block ||
      scopes.some(({ tracker }) => tracker && (!tracker.isOpenEnded || tracker.hasFallbackEnd))
    )
      return undefined;
    const rules = [
      ...scopes.flatMap(({ patternRun, rule: { extent } }) =>
        [extent?.until, extent?.through].map((match = []) => ({ patternRun, match })),
      ),
      ...patternRuns.map((patternRun) => ({ patternRun, match: patternRun.pattern.detect ?? [] })),
      ...scopes.flatMap(({ patternRun, rule }) =>
        (rule.rules ?? []).map(({ match }) => ({ patternRun, match })),
      ),
      ...patternRuns.flatMap((patternRun) =>
        patternRun.pattern.rules.map(({ match }) => ({ patternRun, match })),
      ),
    ];
    return (text) => {
      const candidates = candidatesFor(rules, text);
      for (let index = 0; index < candidates.length; index += 1) {
        const { rule, prepared, longestLiteral } = candidates[index] as Candidate<(typeof rules)[number]>;
        if (!text.includes(longestLiteral) || !rule.patternRun.matcher.matchOne(prepared, text)) continue;
        return rule.match === claim.rule.match;
      }
      return false;
    };
  }

  #leaveScopes(text: string): Claim | undefined {
    for (let depth = 0; depth < this.#scopes.length; depth += 1) {
      const scope = this.#scopes[depth] as Scope;
      const position =
        scope.patternRun.attempt(() => scope.tracker?.positionOf(text) ?? "inside") ?? "outside";
      if (position !== "inside" || scope.tracker?.hasFallbackEnd) this.#context.scopeChanges += 1;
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
    let inner: Claim | undefined;
    const position = patternRun.attempt(() => {
      const found = tracker?.positionOf(text) ?? "outside";
      if (found === "outside" || (found === "inside" && this.#interrupts(block, text))) return "outside";
      inner =
        found === "inside" && block.rule.kind === "failed" ? this.#readInner(patternRun, line) : undefined;
      if (inner) return found;
      builder?.read(line);
      if (block.rule.kind === "test") this.#remember(line);
      if (builder && text !== "") builder.to = number;
      return found;
    });
    if (position !== "inside") this.close();
    return position === "inside" || position === "last" ? (inner ?? block) : undefined;
  }

  /** A runner of test programs passes on what they printed, which the pack of their framework reads better. */
  #readInner(outer: PatternRun, line: Numbered): Claim | undefined {
    if (!this.#inner) {
      const patternRuns = this.#context.patterns.recognising(line.text, outer);
      if (patternRuns.length === 0) return undefined;
      this.#inner = { parser: new BlockParser(this.#stream, this.#context), patternRuns };
    }
    const { parser, patternRuns } = this.#inner;
    return parser.continueOpen(line) ?? parser.start(line, patternRuns);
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
    this.#context.scopeChanges += 1;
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
    this.#context.scopeChanges += 1;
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
    this.#context.busyParsers += 1;
    if (!opened.tracker) this.close();
    return block;
  }

  #startBuilder({ patternRun, rule, depth }: OpenBlock, captures: Captures, line: Numbered): BlockBuilder {
    const above = rule.extent?.above ? this.#above.slice(-rule.extent.above) : [];
    const from = above.find(({ text }) => text !== "")?.number ?? line.number;
    const block = {
      pattern: patternRun.pattern.name,
      kind: rule.kind,
      stream: this.#stream,
      step: this.#context.step,
      from,
    };
    const builder = new BlockBuilder(
      rule,
      patternRun.matcher,
      block,
      captures,
      this.#scopes[depth - 1]?.captures ?? {},
    );
    for (const earlier of above) builder.read(earlier);
    builder.readFirst(line);
    builder.to = line.number;
    return builder;
  }
}
