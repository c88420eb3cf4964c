import type { InputLine } from "../input/split.js";
import { RULE_WIDTH, type Subject } from "../match/subject.js";
import type { RuleKind } from "../pack.js";
import { detach } from "../text/size.js";
import type { ActivePatterns } from "./active-patterns.js";
import { BlockParser, type Claim, type ParserContext } from "./block-parser.js";
import type { Reading, Role } from "./line.js";
import type { PatternRun } from "./pattern-run.js";
import { says, toneOf } from "./words.js";

const MAX_STREAMS = 256;

/** A line's reading, and the claims that it follows from. */
export interface Claimed extends Reading {
  readonly tool?: Claim | undefined;
  readonly generic?: Claim | undefined;
}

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

function roleUnderGeneric(claim: Claim | undefined, { text }: InputLine): Role {
  // Never drop a very long line as generic noise. Rules see only its start, which may match by chance.
  if (claim?.rule.kind === "noise" && text.length <= RULE_WIDTH) return "routine";
  return claim?.builder?.use === "library" ? "frame" : "unknown";
}

/** Offers each line to the tools' patterns, and what they do not claim to the generic reader. */
export class LineDispatcher {
  readonly patterns: ActivePatterns;
  readonly generic: PatternRun;
  readonly #streams = new Map<string | undefined, StreamParsers>();
  readonly #context: ParserContext;

  constructor(patterns: ActivePatterns, generic: PatternRun) {
    this.patterns = patterns;
    this.generic = generic;
    this.#context = { patterns, step: undefined };
  }

  /** A tool is in the middle of a report, so what looks like the start of a step was printed by a test. */
  get isInReport(): boolean {
    return this.#streams.get(undefined)?.tools.awaitsEnd ?? false;
  }

  read(line: InputLine): Claimed {
    const subject = this.patterns.subjectOf(line);
    const parsers = this.#parsersOf(subject.stream);
    const tool = this.#readWithTools(parsers.tools, subject);
    const generic = tool
      ? undefined
      : (parsers.generic.continueOpen(subject) ?? parsers.generic.start(subject, [this.generic]));
    if (tool) {
      parsers.generic.close();
      tool.patternRun.claim(line.id, tool.rule);
    }
    const body = (tool?.rule.kind === "tally" ? undefined : tool?.builder?.keptText) ?? subject.text;
    const block = (tool ?? generic)?.builder?.block;
    let role = tool ? roleUnderTool(tool) : roleUnderGeneric(generic, line);
    if (subject.text === "") role = "blank";
    if (role === "routine" && !block && says("pass", body)) role = "passed";
    return {
      body,
      tone: toneOf(body),
      role,
      genericRole: generic && roleUnderTool(generic),
      block,
      tool,
      generic,
    };
  }

  /** Ends the blocks and scopes of the step before. `hasFailed` says that a test which is still open never finished. */
  startStep(step: ParserContext["step"], hasFailed: boolean): void {
    for (const stream of this.#streams.keys()) this.#closeStream(stream, hasFailed);
    this.#context.step = step;
  }

  #readWithTools(parser: BlockParser, line: Subject): Claim | undefined {
    const { patterns } = this;
    const { patternWithFallbackEnd } = parser;
    if (patternWithFallbackEnd && patterns.isDetectedByAnother(patternWithFallbackEnd, line.text))
      parser.close();
    const carried = parser.continueOpen(line);
    if (carried) return carried;
    patterns.promote(line.text);
    const started = parser.start(line, patterns.ordered);
    if (started?.patternRun.isTotals(started.rule)) patterns.demote(started.patternRun);
    return started;
  }

  #parsersOf(stream: string | undefined): StreamParsers {
    const known = this.#streams.get(stream);
    if (known) return known;
    if (this.#streams.size >= MAX_STREAMS) this.#closeStream([...this.#streams.keys()].find(Boolean), false);
    const name = stream && detach(stream);
    const parsers = {
      tools: new BlockParser(name, this.#context),
      generic: new BlockParser(name, this.#context),
    };
    this.#streams.set(name, parsers);
    return parsers;
  }

  #closeStream(stream: string | undefined, hasFailed: boolean): void {
    const parsers = this.#streams.get(stream);
    parsers?.tools.close(hasFailed);
    parsers?.generic.close(hasFailed);
    this.#streams.delete(stream);
  }
}
