import type { Step } from "../input/steps.js";
import { prepare } from "../match/alternative.js";
import type { Captures } from "../match/matcher.js";
import { candidatesFor } from "../match/sieve.js";
import type { Subject } from "../match/subject.js";
import type { Rule } from "../pack.js";
import type { ActivePatterns } from "./active-patterns.js";
import { BlockBuilder } from "./block-builder.js";
import { ExtentTracker, extendsBelow } from "./extent-tracker.js";
import type { PatternRun } from "./pattern-run.js";

const REMEMBERED_LINES = 5;
const NO_RULES: readonly Rule[] = [];

export interface Claim {
  readonly patternRun: PatternRun;
  readonly rule: Rule;
  /** Absent for noise and for scopes. */
  readonly builder?: BlockBuilder | undefined;
}

/** What the parsers of a run share. */
export interface ParserContext {
  readonly patterns: ActivePatterns;
  step: Step | undefined;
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
  #above: Subject[] = [];
  #block: OpenBlock | undefined;
  /** A line starts one section at most. */
  #sectionLine: Subject | undefined;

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

  /** Offers the line to the open scopes and block. If none claims it, pass it to `start`. */
  continueOpen(line: Subject): Claim | undefined {
    return this.#leaveScopes(line.text) ?? (this.#block && this.#extendBlock(this.#block, line));
  }

  /** Tries the rules of the open scopes, innermost first, and then those of each pattern in turn. */
  start(line: Subject, patternRuns: readonly PatternRun[]): Claim | undefined {
    const claim = line.text === "" ? undefined : this.#findRule(line, patternRuns);
    if (claim && claim.rule.kind !== "noise") this.#above = [];
    else this.#remember(line);
    return claim;
  }

  close(isUnfinished = false): void {
    const block = this.#block;
    if (!block) return;
    this.#block = undefined;
    this.#inner?.parser.close(isUnfinished);
    this.#inner = undefined;
    const { builder } = block;
    if (builder) block.patternRun.attempt(() => block.patternRun.addBlock(builder, isUnfinished));
  }

  #remember(line: Subject): void {
    if (this.#above.push(line) > REMEMBERED_LINES) this.#above.shift();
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

  #extendBlock(block: OpenBlock, line: Subject): Claim | undefined {
    const { id, text } = line;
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
      if (builder && text !== "") builder.to = id;
      return found;
    });
    if (position !== "inside") this.close();
    return position === "inside" || position === "last" ? (inner ?? block) : undefined;
  }

  /** A runner such as ctest relays a test program's output. This lets the pack for that test framework read it. */
  #readInner(outer: PatternRun, line: Subject): Claim | undefined {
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
    return candidatesFor(pattern.rules, text).some(
      ({ rule: other, alternative }) => other.kind === "tally" && matcher.run(alternative, text),
    );
  }

  #findRule(line: Subject, patternRuns: readonly PatternRun[]): Claim | undefined {
    for (let depth = this.#scopes.length; depth > 0; depth -= 1) {
      const scope = this.#scopes[depth - 1];
      const claim = scope && this.#tryRules(scope.patternRun, scope.rule.rules ?? NO_RULES, depth, line);
      if (claim) return claim;
    }
    // Inside a bounded scope, only its own pattern is tried. Text that its tests log must not pass for another tool's.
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

  #tryRules(patternRun: PatternRun, rules: readonly Rule[], depth: number, line: Subject): Claim | undefined {
    if (patternRun.fault !== undefined) return undefined;
    try {
      const { text } = line;
      let matched: Rule | undefined;
      for (const { rule, alternative } of candidatesFor(rules, text)) {
        if (rule === matched) continue;
        if (rule.kind === "section" && this.#sectionLine === line) continue;
        const captures = patternRun.matcher.run(alternative, text);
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
    line: Subject,
  ): Claim | undefined {
    if (rule.kind === "noise" && !rule.extent) return { patternRun, rule };
    const tracker = extendsBelow(rule.extent)
      ? new ExtentTracker(rule.extent, patternRun.matcher, line.text)
      : undefined;
    const opened = { patternRun, rule, tracker, depth };
    if (rule.kind === "within") return this.#openScope(opened, captures, line);
    if (rule.kind !== "section" || rule.extent) return this.#openBlock(opened, captures, line);
    // A section only adds to the outline. Leave the line to other rules, since it may also be another tool's error.
    patternRun.addBlock(this.#startBuilder(opened, captures, line), false);
    patternRun.claim(line.id, rule);
    this.#sectionLine = line;
    return undefined;
  }

  #openScope(
    { patternRun, rule, tracker, depth }: OpenBlock,
    captures: Captures,
    line: Subject,
  ): Claim | undefined {
    const inherited = this.#scopes[depth - 1]?.captures;
    this.#scopes.length = depth;
    // A header with no literal text, such as a bare path, matches too easily to claim the line or shut out other tools.
    const hasLiteralHeader = prepare(rule.match).some(({ specificity }) => specificity > 0);
    this.#scopes.push({
      patternRun,
      rule,
      tracker,
      hasLiteralHeader,
      captures: { ...inherited, ...captures },
    });
    return (
      this.#tryRules(patternRun, rule.rules ?? NO_RULES, depth + 1, line) ??
      (hasLiteralHeader ? { patternRun, rule } : undefined)
    );
  }

  #openBlock(opened: OpenBlock, captures: Captures, line: Subject): Claim {
    const builder = opened.rule.kind === "noise" ? undefined : this.#startBuilder(opened, captures, line);
    const { patternRun, rule, tracker, depth } = opened;
    const block = { patternRun, rule, tracker, depth, builder };
    this.#block = block;
    if (!opened.tracker) this.close();
    return block;
  }

  #startBuilder({ patternRun, rule, depth }: OpenBlock, captures: Captures, line: Subject): BlockBuilder {
    const above = rule.extent?.above ? this.#above.slice(-rule.extent.above) : [];
    const from = above.find(({ text }) => text !== "")?.id ?? line.id;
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
    builder.to = line.id;
    return builder;
  }
}
