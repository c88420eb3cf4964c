import type { Line, Numbered } from "../text/lines.js";
import type { ActivePatterns } from "./active-patterns.js";
import { BlockParser, type Claim, REMEMBERED_LINES } from "./block-parser.js";
import type { PatternRun } from "./pattern-run.js";
import { anyMatches, type PatternMatcher } from "./prefilter.js";
import { SuppressedErrors } from "./suppressed-errors.js";

const MAX_STREAMS = 256;
/** Setting up the fast path for noise costs as much as reading some lines, so it waits until a rule repeats. */
const REPEATS_BEFORE_FAST_PATH = 4;

interface LineClaims {
  readonly line: Line;
  readonly tool: Claim | undefined;
  readonly generic: Claim | undefined;
}

export type Observer = (claims: LineClaims) => void;

interface StreamParsers {
  readonly tools: BlockParser;
  readonly generic: BlockParser;
}

/** Offers each line to the tools' patterns, and what they do not claim to the generic reader. */
export class LineDispatcher {
  readonly suppressedErrors = new SuppressedErrors();
  readonly #activePatterns: ActivePatterns;
  readonly #generic: readonly PatternRun[];
  readonly #observe: Observer | undefined;
  readonly #streams = new Map<string | undefined, StreamParsers>();
  #latest: StreamParsers;

  constructor(activePatterns: ActivePatterns, generic: readonly PatternRun[], observe: Observer | undefined) {
    this.#activePatterns = activePatterns;
    this.#generic = generic;
    this.#observe = observe;
    this.#latest = this.#parsersOf(undefined);
  }

  /** Whether the stream of the latest line has a block open. */
  get isInBlock(): boolean {
    return this.#latest.generic.isInBlock || this.#latest.tools.isInBlock;
  }

  /** `ruleLines` has what rules see of each of the lines. */
  readAll(lines: readonly Line[], ruleLines: readonly Numbered[]): void {
    this.suppressedErrors.filterPending();
    let previous: Claim | undefined;
    let repeats = 0;
    for (let index = 0; index < lines.length; index += 1) {
      const claim = this.read(lines[index] as Line, ruleLines[index] as Numbered, true);
      repeats = claim?.rule === previous?.rule ? repeats + 1 : 0;
      previous = claim;
      if (claim && repeats === REPEATS_BEFORE_FAST_PATH)
        index = this.#readRepeatedNoise(claim, lines, ruleLines, index);
    }
  }

  /** Returns the claim of a tool's pattern. Unless it `mayStart` something, the line is only for a block that is open. */
  read(line: Line, ruleLines: Numbered, mayStart: boolean): Claim | undefined {
    const unprefixed = this.#activePatterns.unprefix(ruleLines);
    const parsers = this.#parsersOf(unprefixed.stream);
    this.#latest = parsers;

    const tool = this.#readWithTools(parsers.tools, unprefixed);
    const generic = tool ? undefined : this.#readGenerically(parsers.generic, unprefixed, mayStart);
    if (tool) {
      parsers.generic.close();
      this.suppressedErrors.add([unprefixed], tool.rule.kind);
      tool.patternRun.claim(line.number, tool.rule);
    }
    line.claimed = tool !== undefined;
    line.role =
      generic && (generic.rule.kind === "noise" || generic.builder?.hasDropped ? "dropped" : "kept");
    this.#observe?.({ line, tool, generic });
    return tool;
  }

  /** Whether none of these lines could match anything in the tools' patterns. */
  noToolMatches(ruleLines: readonly Numbered[]): boolean {
    const byStream = new Map<string | undefined, readonly PatternMatcher[] | undefined>();
    return ruleLines.every((line) => {
      const { stream, text } = this.#activePatterns.unprefix(line);
      if (!byStream.has(stream)) byStream.set(stream, this.#matchersIn(this.#parsersOf(stream).tools));
      const matchers = byStream.get(stream);
      return matchers !== undefined && anyMatches(matchers, text) === false;
    });
  }

  /** The last of some lines that were passed over may yet be `above` a block. */
  remember(ruleLines: readonly Numbered[]): void {
    for (const line of ruleLines.slice(-REMEMBERED_LINES)) {
      const unprefixed = this.#activePatterns.unprefix(line);
      this.#parsersOf(unprefixed.stream).tools.remember(unprefixed);
    }
  }

  close(hasFailed: boolean): void {
    for (const { tools, generic } of this.#streams.values()) {
      tools.close(hasFailed);
      generic.close(hasFailed);
    }
  }

  /**
   * Most of a long run is lines in a row that one noise rule claims, such as passing tests. Such a line changes
   * nothing, so the next is noise too if that rule matches it and no earlier one does.
   * Reads on from the line at `start`, which `claim` is for, and returns the index of the last line that it read.
   */
  #readRepeatedNoise(
    claim: Claim,
    lines: readonly Line[],
    ruleLines: readonly Numbered[],
    start: number,
  ): number {
    const { patternRun, rule } = claim;
    if (rule.kind !== "noise" || rule.extent) return start;
    const earlier = this.#matchersIn(this.#latest.tools, claim);
    if (!earlier) return start;
    const own = [{ patternRun, match: rule.match }];
    const { stream } = this.#activePatterns.unprefix(ruleLines[start] as Numbered);
    const repeated: Numbered[] = [];
    let end = start + 1;
    for (; end < lines.length; end += 1) {
      const unprefixed = this.#activePatterns.unprefix(ruleLines[end] as Numbered);
      const { text } = unprefixed;
      if (unprefixed.stream !== stream || text === "") break;
      if (anyMatches(earlier, text) !== false || !anyMatches(own, text)) break;
      repeated.push(unprefixed);
      const line = lines[end] as Line;
      line.claimed = true;
      this.#observe?.({ line, tool: claim, generic: undefined });
    }
    for (const unprefixed of repeated.slice(-REMEMBERED_LINES)) this.#latest.tools.remember(unprefixed);
    this.suppressedErrors.add(repeated, rule.kind);
    patternRun.claim((lines[end - 1] as Line).number, rule);
    return end - 1;
  }

  #matchersIn(parser: BlockParser, claim?: Claim): PatternMatcher[] | undefined {
    return parser
      .matchersToTry(this.#activePatterns.ordered, claim)
      ?.concat(this.#activePatterns.detectMatchers);
  }

  #readWithTools(parser: BlockParser, line: Numbered): Claim | undefined {
    const activePatterns = this.#activePatterns;
    const { patternWithFallbackEnd } = parser;
    if (patternWithFallbackEnd && activePatterns.isDetectedByAnother(patternWithFallbackEnd, line.text))
      parser.close();
    const carried = parser.continueOpen(line);
    if (carried) return carried;
    activePatterns.promote(line.text);
    const started = parser.start(line, activePatterns.ordered);
    if (started?.patternRun.isTotals(started.rule)) activePatterns.demote(started.patternRun);
    return started;
  }

  #readGenerically(parser: BlockParser, line: Numbered, mayStart: boolean): Claim | undefined {
    return parser.continueOpen(line) ?? (mayStart ? parser.start(line, this.#generic) : undefined);
  }

  #parsersOf(stream: string | undefined): StreamParsers {
    const known = this.#streams.get(stream);
    if (known) return known;
    if (this.#streams.size >= MAX_STREAMS) this.#closeOldestStream();
    const parsers = { tools: new BlockParser(stream), generic: new BlockParser(stream) };
    this.#streams.set(stream, parsers);
    return parsers;
  }

  #closeOldestStream(): void {
    for (const [stream, { tools, generic }] of this.#streams) {
      if (stream === undefined) continue;
      tools.close();
      generic.close();
      this.#streams.delete(stream);
      return;
    }
  }
}
