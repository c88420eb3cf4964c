import type { Numbered } from "../input/numbered.js";
import type { RuleKind } from "../pack.js";
import type { ActivePatterns } from "./active-patterns.js";
import { BlockParser, type Claim, type ParserContext } from "./block-parser.js";
import { type Line, type Role, RULE_WIDTH } from "./line.js";
import type { PatternRun } from "./pattern-run.js";

const MAX_STREAMS = 256;

export type Observer = (claims: {
  readonly line: Line;
  readonly tool?: Claim;
  readonly generic?: Claim;
  /** It was only counted, and is treated as the last line of its shape was. */
  readonly isPassedOver?: true;
  /** It was only counted, and went as the line before it did. */
  readonly isLikeLatest?: true;
}) => void;

interface StreamParsers {
  readonly tools: BlockParser;
  readonly generic: BlockParser;
}

const ROUTINE_KINDS: readonly RuleKind[] = ["noise", "within", "tally"];

function roleUnderTool({ rule: { kind }, builder }: Claim): Role {
  if (kind === "passed") return "passed";
  if (kind === "section") return "unknown";
  if (!builder || ROUTINE_KINDS.includes(kind) || builder.use === "dropped") return "routine";
  if (builder.use === "library") return "frame";
  if (kind === "test") return builder.use === "heading" ? "routine" : "printed";
  return builder.use === "kept" || builder.use === "unmatched" ? "detail" : "reported";
}

function roleUnderGeneric(claim: Claim | undefined, { text }: Line): Role {
  // A convention can fit the start of a line by chance, and says nothing of the part that no rule sees.
  if (claim?.rule.kind === "noise" && text.length <= RULE_WIDTH) return "routine";
  return claim?.builder?.use === "library" ? "frame" : "unknown";
}

/** Offers each line to the tools' patterns, and what they do not claim to the generic reader. */
export class LineDispatcher {
  readonly patterns: ActivePatterns;
  readonly generic: readonly PatternRun[];
  readonly #observe: Observer | undefined;
  readonly #streams = new Map<string | undefined, StreamParsers>();
  readonly #context: ParserContext;
  #latest: { readonly claim: Claim; readonly stream: string | undefined } | undefined;

  constructor(patterns: ActivePatterns, generic: readonly PatternRun[], observe: Observer | undefined) {
    this.patterns = patterns;
    this.generic = generic;
    this.#observe = observe;
    this.#context = { patterns, step: undefined, busyParsers: 0, scopeChanges: 0 };
  }

  /**
   * While this stays the same, a line is read as any like it was before.
   * Absent while a block is open, or anything else that counts lines.
   */
  get state(): number | undefined {
    return this.#context.busyParsers > 0 ? undefined : this.#version;
  }

  get #version(): number {
    return this.patterns.version + this.#context.scopeChanges;
  }

  /** A tool is in the middle of a report, so what looks like the start of a step was printed by a test. */
  get isInReport(): boolean {
    return this.#streams.get(undefined)?.tools.awaitsEnd ?? false;
  }

  /** Gives the line its role and its block. */
  read(line: Line): void {
    const unprefixed = this.patterns.unprefix(line);
    const parsers = this.#parsersOf(unprefixed.stream);
    // An open block may take any line. A line like many that started no block is not tried as the start of one.
    const known =
      line.isFamiliar && line.shape?.judgement?.state === this.#version ? line.shape.judgement : undefined;
    const mayStart = known?.role !== "unknown";
    const tool = this.#readWithTools(parsers.tools, unprefixed, mayStart);
    this.#latest = tool && { claim: tool, stream: unprefixed.stream };
    const generic = tool
      ? undefined
      : (parsers.generic.continueOpen(unprefixed) ??
        parsers.generic.start(unprefixed, mayStart ? this.generic : undefined));
    if (tool) {
      parsers.generic.close();
      tool.patternRun.claim(line.number, tool.rule);
    }
    line.body = (tool?.rule.kind === "tally" ? undefined : tool?.builder?.keptText) ?? unprefixed.text;
    line.block = (tool ?? generic)?.builder?.block;
    line.genericRole = generic && roleUnderTool(generic);
    if (unprefixed.text === "") line.role = "blank";
    else line.role = tool ? roleUnderTool(tool) : roleUnderGeneric(generic, line);
    this.#observe?.({ line, tool, generic });
  }

  /** Ends the blocks and scopes of the step before. `hasFailed` says that a test which is still open never finished. */
  startStep(step: ParserContext["step"], hasFailed: boolean): void {
    for (const stream of this.#streams.keys()) this.#closeStream(stream, hasFailed);
    this.#context.step = step;
    this.#context.scopeChanges += 1;
  }

  /**
   * Most of a test run is lines in a row that one noise rule claims, and those need no parser. Returns the index of
   * the first line from `start` on that would not go as the latest did, or is not `alike`.
   */
  endOfRepeats(
    lines: readonly Line[],
    start: number,
    isAlike: (text: string, index: number) => boolean,
  ): number {
    const { claim, stream } = this.#latest ?? {};
    if (claim?.rule.kind !== "noise" || claim.rule.extent) return start;
    const parser = this.#parsersOf(stream).tools;
    const patternRuns = this.patterns.ordered.filter(({ fault }) => fault === undefined);
    let end = start;
    try {
      const isRepeat = parser.repeatTest(claim, patternRuns);
      for (; isRepeat && end < lines.length; end += 1) {
        const line = this.patterns.unprefix(lines[end] as Line);
        if (line.stream !== stream || !isAlike(line.text, end) || !isRepeat(line.text)) break;
      }
    } catch {
      // It throws again when the line is read in full, and its pattern is then disabled.
    }
    return end;
  }

  #readWithTools(parser: BlockParser, line: Numbered, mayStart: boolean): Claim | undefined {
    const { patterns } = this;
    const version = this.#version;
    const { patternWithFallbackEnd } = parser;
    if (patternWithFallbackEnd && patterns.isDetectedByAnother(patternWithFallbackEnd, line.text))
      parser.close();
    const carried = parser.continueOpen(line);
    if (carried) return carried;
    if (!mayStart && version === this.#version) return parser.start(line, undefined);
    patterns.promote(line.text);
    const started = parser.start(line, patterns.ordered);
    if (started?.patternRun.isTotals(started.rule)) patterns.demote(started.patternRun);
    return started;
  }

  #parsersOf(stream: string | undefined): StreamParsers {
    const known = this.#streams.get(stream);
    if (known) return known;
    if (this.#streams.size >= MAX_STREAMS) this.#closeStream([...this.#streams.keys()].find(Boolean), false);
    const parsers = {
      tools: new BlockParser(stream, this.#context),
      generic: new BlockParser(stream, this.#context),
    };
    this.#streams.set(stream, parsers);
    return parsers;
  }

  #closeStream(stream: string | undefined, hasFailed: boolean): void {
    const parsers = this.#streams.get(stream);
    parsers?.tools.close(hasFailed);
    parsers?.generic.close(hasFailed);
    this.#streams.delete(stream);
  }
}
