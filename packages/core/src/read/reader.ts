import { type CommandInfo, inspectCommand, isContentOrData } from "../command/inspect.js";
import { SharedPrefixes, type StrippedLine } from "../input/prefixes.js";
import type { RecordRow } from "../input/records/row.js";
import type { Shape } from "../input/shapes.js";
import { type InputLine, LineSplitter } from "../input/split.js";
import { type Mark, markIn, Steps, scriptOf } from "../input/steps.js";
import { visiblePart } from "../match/subject.js";
import { CommonLines, type Counted, isAmidPasses } from "../rank/common-lines.js";
import { EvidencePool } from "../rank/pool.js";
import { genericOf, type RegisteredPattern } from "../registry.js";
import { SpanSet } from "../text/spans.js";
import { ActivePatterns } from "./active-patterns.js";
import { Line } from "./line.js";
import { type Claimed, LineDispatcher } from "./line-dispatcher.js";
import { PatternRun } from "./pattern-run.js";
import { isBetterWithout } from "./prefix-trial.js";
import type { PatternReport } from "./report-builder.js";

/** This many batches are held back, so that the end of the run is known to be the end and all its lines are kept. */
const LATEST_BATCHES = 2;

const REPEAT: Claimed = {
  body: "",
  tone: "plain",
  role: "routine",
  genericRole: undefined,
  block: undefined,
};

/** Called for each line. `isCommon` means that the line was not kept as evidence, since many like it were. */
export type Observer = (line: Line, claims: Claimed, isCommon: boolean) => void;

export interface ReaderOptions {
  readonly commandInfo: CommandInfo;
  readonly patterns: readonly RegisteredPattern[];
  /** How much of the start of the run is always held. */
  readonly startSize: number;
  readonly observe?: Observer | undefined;
}

export interface ReaderResults {
  readonly tools: readonly PatternReport[];
  readonly generic: PatternReport | undefined;
  /** Every line of a short run. Of a long one, those that could be worth showing. */
  readonly lines: readonly Line[];
  readonly lastId: number;
  /** The number of a line in the text that was read. */
  numberOf(id: number): number;
  readonly hasFailedStep: boolean;
  /** The lines of the steps that failed. */
  readonly failedSpans: SpanSet;
  /** The titles of the steps that failed, except those nested in another. */
  readonly failedTitles: readonly string[];
  /** Problems may come from several commands or packages, so each has to name its own. */
  readonly hasSeveralSteps: boolean;
  readonly hasSteps: boolean;
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

/** Takes each line of a run through the stages: lines, steps, claims, and the pool of evidence. */
export class Reader {
  readonly #options: ReaderOptions;
  readonly splitter: LineSplitter;
  /** The rows that lines not yet read stand for, by the line's number. */
  readonly rows = new Map<number, RecordRow>();
  readonly #common = new CommonLines();
  readonly #prefixes = new SharedPrefixes();
  readonly #steps = new Steps();
  readonly #pool: EvidencePool;
  readonly #latest: string[] = [];
  dispatcher: LineDispatcher;
  #stepName: string | undefined;
  #lastId: number;

  constructor(options: ReaderOptions, splitter = new LineSplitter()) {
    this.#options = options;
    this.splitter = splitter;
    this.#lastId = splitter.lastId;
    this.#pool = new EvidencePool(options.startSize);
    this.dispatcher = this.#newDispatcher(options.commandInfo.matched);
    this.dispatcher.startStep(this.#steps.current, false);
  }

  push(batch: string): void {
    this.#latest.push(batch);
    if (this.#latest.length > LATEST_BATCHES)
      this.#read(this.#latest.shift() as string, this.splitter.lastId > 0);
  }

  finish(hasFailed: boolean): ReaderResults {
    for (const batch of this.#latest) this.#read(batch, false);
    this.dispatcher.startStep(undefined, hasFailed);
    return this.results();
  }

  /** Reads the held-back batches and `rest` with a temporary reader, leaving this one unchanged. */
  readAhead(rest: string): ReaderResults {
    const ahead = new Reader(this.#options, this.splitter.fork());
    ahead.#latest.push(this.#latest.join("") + rest);
    return ahead.finish(false);
  }

  /** The results for the lines read so far. */
  results(): ReaderResults {
    const { patterns, generic } = this.dispatcher;
    const { failed, packages } = this.#steps;
    const used = [...patterns.used.keys()];
    const tools = used.filter(({ hasClaimed }) => hasClaimed).flatMap((patternRun) => patternRun.reports());
    const broken = generic.fault === undefined ? patterns.broken : [...patterns.broken, generic];
    return {
      tools: tools.sort((a, b) => (a.spans[0]?.from ?? 0) - (b.spans[0]?.from ?? 0)),
      generic: generic.reports()[0],
      lines: this.#pool.lines,
      lastId: this.splitter.lastId,
      numberOf: (id) => this.splitter.numberOf(id),
      hasFailedStep: failed.length > 0,
      failedTitles: [...this.#steps.failedTitles],
      failedSpans: new SpanSet(failed.map(({ span }) => span)),
      hasSeveralSteps: packages.size > 1 || failed.filter(({ kind }) => kind !== "package").length > 1,
      hasSteps: this.#steps.current.span.from > 1,
      active: used.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #newDispatcher(ofWholeRun: readonly RegisteredPattern[]): LineDispatcher {
    const { commandInfo, patterns } = this.#options;
    return new LineDispatcher(
      new ActivePatterns(ofWholeRun, commandInfo.detectable),
      new PatternRun(genericOf(patterns)),
    );
  }

  /** `isMiddle`: the text is at neither end of the run, so its common lines are read but not held. */
  #read(text: string, isMiddle: boolean): void {
    const { patterns, generic } = this.dispatcher;
    const lines = this.#prefixes.strip(this.splitter.split(text), (trial) =>
      isBetterWithout(trial, patterns, generic),
    );
    const counted = isMiddle ? this.#common.count(lines) : undefined;
    let start = 0;
    for (let index = 0; index < lines.length; index += 1) {
      const line = lines[index] as StrippedLine;
      const mark = this.#markOf(line);
      if (mark) {
        this.#readStretch(lines, counted, start, index);
        this.#applyMark(mark, lines, index);
        start = index;
      }
      this.dispatcher.patterns.lookAt(line);
    }
    this.#readStretch(lines, counted, start, lines.length);
    if (isMiddle) this.#pool.prune();
  }

  /** Reads the lines between two step marks, after activating the patterns that were detected in them. */
  #readStretch(
    lines: readonly StrippedLine[],
    counted: Counted | undefined,
    start: number,
    end: number,
  ): void {
    if (start === end) return;
    const stretch = lines.slice(start, end);
    this.dispatcher.patterns.admit(stretch);
    const claims = stretch.map((line) => (line.isRepeat ? REPEAT : this.dispatcher.read(line)));
    const isText = isContentOrData(this.#options.commandInfo.category);
    for (let index = start; index < end; index += 1) {
      const isOneOfMany = counted?.isCommon[index] === 1 || (!isText && isAmidPasses(claims, index - start));
      this.#keep(
        lines[index] as StrippedLine,
        claims[index - start] as Claimed,
        counted?.shapes[index],
        isOneOfMany,
      );
    }
  }

  /** Gives a line that has been read to the pool, which holds it or only counts it. */
  #keep(input: StrippedLine, claimed: Claimed, countedShape: Shape | undefined, isCommon: boolean): void {
    const { observe } = this.#options;
    const { id, raw } = input;
    const { role, genericRole, block } = claimed;
    if (id > this.#lastId + 1) this.#pool.skip("unknown", id - this.#lastId - 1);
    this.#lastId = id;
    const row = this.rows.size > 0 ? this.#takeRow(id) : undefined;
    if (countedShape && !block) countedShape.isPlain = true;
    // Once a block's line is kept, keep the rest of the block too, even lines that are common.
    const isHeld = !isCommon || (block !== undefined && block === this.#pool.lines.at(-1)?.block);
    if (!isHeld) this.#pool.passOver({ id, role, genericRole, block });
    if (!isHeld && !observe) return;

    const isEvidence = role === "unknown" || role === "printed" || role === "detail";
    const line = new Line(input, claimed, {
      row,
      step: this.#steps.current,
      shape: countedShape ?? (isEvidence ? this.#common.shapes.count(raw) : undefined),
      skipped: isHeld ? this.#pool.takeSkipped() : undefined,
    });
    if (isHeld) this.#pool.add(line);
    observe?.(line, claimed, !isHeld);
  }

  #takeRow(id: number): RecordRow | undefined {
    const number = this.splitter.numberOf(id);
    const row = this.rows.get(number);
    this.rows.delete(number);
    return row;
  }

  #markOf({ text, stepName }: StrippedLine): Mark | undefined {
    const isNewName = stepName !== undefined && stepName !== this.#stepName;
    if (isNewName) this.#stepName = stepName;
    return markIn(visiblePart(text)) ?? (isNewName ? { kind: "job", name: stepName } : undefined);
  }

  #applyMark({ kind, name: title }: Mark, lines: readonly InputLine[], index: number): void {
    const isEchoed = kind === "command" || kind === "package";
    if (isEchoed && this.dispatcher.isInReport) return;
    const inspect = (command: string): CommandInfo => inspectCommand(command, this.#options.patterns);
    // A script that opens with `set +e` or `echo` is named after the first program that it runs.
    const script = scriptOf({ kind, name: title }, lines, index);
    const name = (script.length > 1 && script.find((line) => inspect(line).programs.length > 0)) || title;
    const before = this.#steps.current;
    if (!this.#steps.apply({ kind, name }, (lines[index] as InputLine).id)) return;
    if (kind === "restart") this.dispatcher = this.#newDispatcher(this.dispatcher.patterns.ofWholeRun);
    const isCommand = name !== undefined && kind !== "package" && this.#steps.current.title !== undefined;
    const named = isCommand ? inspect(name).matched : [];
    this.dispatcher.startStep(this.#steps.current, before.outcome === "failed");
    // Each CI step gets its own report. Commands and packages that a script echoes share one, so their totals add up.
    if (!isEchoed) for (const patternRun of this.dispatcher.patterns.used.keys()) patternRun.endReport();
    this.dispatcher.patterns.startStep(named.filter(({ pattern }) => !isContentOrData(pattern.category)));
  }
}
