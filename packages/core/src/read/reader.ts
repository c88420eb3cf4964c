import { type CommandInfo, inspectCommand, isContentOrData } from "../command/inspect.js";
import { SharedPrefixes } from "../input/prefixes.js";
import { judge, ShapeTable } from "../input/shapes.js";
import { type FamiliarLines, LineSplitter } from "../input/split.js";
import { type Mark, type Step, Steps } from "../input/steps.js";
import { GENERIC_PATTERN } from "../pack.js";
import { EvidencePool } from "../rank/pool.js";
import { Words } from "../rank/words.js";
import type { RegisteredPattern } from "../registry.js";
import { SpanSet } from "../text/spans.js";
import { ActivePatterns } from "./active-patterns.js";
import type { Line } from "./line.js";
import { LineDispatcher, type Observer } from "./line-dispatcher.js";
import { PatternRun } from "./pattern-run.js";
import type { PatternReport } from "./report-builder.js";

/** So many batches are held back, so that every line at the end of a run can be shown. */
const LATEST_BATCHES = 2;
/** So many lines at either end of a row of passing tests are read in full, since a rule can look above its line. */
const PASSES_READ = 5;

export interface ReaderResults {
  readonly tools: readonly PatternReport[];
  readonly generic: PatternReport | undefined;
  /** Every line of a short run. Of a long one, those that could be worth showing. */
  readonly lines: readonly Line[];
  readonly lineCount: number;
  /** The first of the steps that failed, and the lines of all of them. */
  readonly failedStep: Step | undefined;
  readonly failedSpans: SpanSet;
  /** The titles of the steps that failed, but for those inside another. */
  readonly failedTitles: readonly string[];
  /** Problems may come from several commands or packages, so each has to name its own. */
  readonly hasSeveralSteps: boolean;
  readonly hasSteps: boolean;
  readonly words: Words;
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

/** Takes each line of a run through the stages: lines, steps, claims, and the pool of evidence. */
export class Reader {
  readonly #commandInfo: CommandInfo;
  readonly #patterns: readonly RegisteredPattern[];
  readonly #observe: Observer | undefined;
  readonly #splitter = new LineSplitter();
  readonly #shapes = new ShapeTable();
  readonly #prefixes: SharedPrefixes;
  readonly #steps: Steps;
  readonly #words: Words;
  readonly #pool: EvidencePool;
  readonly #latest: string[] = [];
  dispatcher: LineDispatcher;
  #stepName: string | undefined;

  constructor(
    commandInfo: CommandInfo,
    patterns: readonly RegisteredPattern[],
    endSize: number,
    observe?: Observer,
  ) {
    this.#commandInfo = commandInfo;
    this.#patterns = patterns;
    this.#observe = observe;
    this.dispatcher = this.#newDispatcher();
    this.#prefixes = new SharedPrefixes(this.#builtIn("-prefixes")?.pattern.prefix ?? [], (texts, all) =>
      this.dispatcher.patterns.countMatches(texts, all, this.dispatcher.generic),
    );
    this.#steps = new Steps(this.#builtIn("-steps")?.pattern.rules ?? []);
    this.#words = new Words(this.#builtIn("-words")?.pattern.rules ?? []);
    this.#pool = new EvidencePool(this.#shapes, this.#words, endSize);
    this.dispatcher.startStep(this.#steps.current, false);
  }

  push(batch: string): void {
    this.#latest.push(batch);
    if (this.#latest.length > LATEST_BATCHES)
      this.#readBatch(this.#latest.shift() as string, this.#splitter.lineCount > 0);
  }

  finish(hasFailed: boolean): ReaderResults {
    for (const batch of this.#latest) this.#readBatch(batch, false);
    const { patterns, generic } = this.dispatcher;
    this.dispatcher.startStep(undefined, hasFailed);
    const { failed, packages } = this.#steps;
    const used = [...patterns.used.keys()];
    const tools = used.filter(({ hasClaimed }) => hasClaimed).flatMap((patternRun) => patternRun.reports());
    const broken = [...patterns.broken, ...generic.filter(({ fault }) => fault !== undefined)];
    return {
      tools: tools.sort((a, b) => (a.spans[0]?.from ?? 0) - (b.spans[0]?.from ?? 0)),
      generic: generic[0]?.reports()[0],
      lines: this.#pool.lines,
      lineCount: this.#splitter.lineCount,
      failedStep: failed.toSorted((a, b) => a.span.from - b.span.from)[0],
      failedTitles: [...this.#steps.failedTitles],
      failedSpans: new SpanSet(failed.map(({ span }) => span)),
      hasSeveralSteps: packages.size > 1 || failed.filter(({ kind }) => kind !== "package").length > 1,
      hasSteps: this.#steps.current.span.from > 1,
      words: this.#words,
      active: used.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #builtIn(suffix: string): RegisteredPattern | undefined {
    return this.#patterns.find(({ pattern }) => pattern.name === GENERIC_PATTERN + suffix);
  }

  #newDispatcher(): LineDispatcher {
    const { matched, detectable } = this.#commandInfo;
    const generic = this.#builtIn("");
    return new LineDispatcher(
      new ActivePatterns(matched, detectable),
      generic ? [new PatternRun(generic)] : [],
      this.#observe,
    );
  }

  /** `isMiddle`: the batch is at neither end of the run, so its familiar lines need only be counted. */
  #readBatch(batch: string, isMiddle: boolean): void {
    const items = isMiddle ? this.#splitter.unfamiliar(batch, this.#shapes) : this.#splitter.all(batch);
    const lines = items.filter((item) => "raw" in item);
    this.#prefixes.learnAndStrip(lines);
    const marks = lines.map((_, index) => this.#markOf(lines, index));
    let position = 0;
    for (let index = 0; index < items.length; index += 1) {
      const item = items[index] as Line | FamiliarLines;
      if (!("raw" in item)) {
        this.#readFamiliar(item);
        continue;
      }
      const mark = marks[position];
      if (mark) this.#applyMark(mark, item.number);
      if (mark || position === 0) this.#lookAhead(lines, marks, position);
      this.#readLine(item, isMiddle && !mark);
      position += 1;
      // This shortcut finds lines by their position, which works only if no item stands for several lines.
      const passes = items.length === lines.length ? this.#passOverPasses(lines, marks, position) : 0;
      position += passes;
      index += passes;
    }
    if (isMiddle) this.#pool.prune();
  }

  /** After a few passing tests in a row, counts those that follow, but for the last. Returns how many it counted. */
  #passOverPasses(lines: readonly Line[], marks: readonly (Mark | undefined)[], start: number): number {
    const isPass = (back: number): boolean => lines[start - back]?.role === "passed";
    if (
      !isPass(1) ||
      !isPass(PASSES_READ) ||
      isPass(PASSES_READ + 1) ||
      isContentOrData(this.#commandInfo.category)
    )
      return 0;
    const end = this.dispatcher.endOfRepeats(
      lines,
      start,
      (text, index) => !marks[index] && this.#words.saysPassed(text),
    );
    const count = Math.max(0, end - start - PASSES_READ);
    if (count > 0) this.#pool.passOver("passed", count);
    for (const line of this.#observe ? lines.slice(start, start + count) : [])
      this.#observe?.({ line: { ...line, role: "passed" }, isLikeLatest: true });
    return count;
  }

  #readFamiliar({ shapes, linesAt }: FamiliarLines): void {
    for (let index = 0; index < shapes.length; ) {
      const { state } = this.dispatcher;
      const role = shapes[index]?.judgement?.role ?? "unknown";
      const start = index;
      while (
        state !== undefined &&
        shapes[index]?.judgement?.state === state &&
        shapes[index]?.judgement?.role === role
      )
        index += 1;
      if (index > start) {
        this.#pool.passOver(role, index - start);
        for (let passed = start; this.#observe && passed < index; passed += 1) {
          for (const line of linesAt(passed))
            this.#observe({ line: { ...line, role, isCommon: true }, isPassedOver: true });
        }
        continue;
      }
      for (const line of linesAt(index)) {
        line.isCommon = true;
        line.isFamiliar = true;
        this.#prefixes.strip(line);
        this.#readLine(line, true);
      }
      index += 1;
    }
  }

  #readLine(line: Line, mayBeJudged: boolean): void {
    if (this.#prefixes.repeats.has(line.number)) {
      Object.assign(line, { role: "routine", body: "", step: this.#steps.current });
      this.#observe?.({ line });
      this.#pool.add(line);
      return;
    }
    const state = this.dispatcher.state;
    this.dispatcher.read(line);
    if (line.role === "routine" && !line.block && this.#words.saysPassed(line.body)) line.role = "passed";
    line.step = this.#steps.current;
    const { shape, role, raw } = line;
    const isPlain = role === "unknown" || role === "passed" || role === "routine" || role === "blank";
    const changedNothing = state !== undefined && state === this.dispatcher.state && !line.block;
    if (mayBeJudged && shape && isPlain && changedNothing) judge(shape, raw, { role, state });
    this.#pool.add(line);
  }

  #markOf(lines: readonly Line[], index: number): Mark | undefined {
    const { number, text } = lines[index] as Line;
    const name = this.#prefixes.stepNames.get(number);
    const isNewName = name !== undefined && name !== this.#stepName;
    if (isNewName) this.#stepName = name;
    const mark = this.#steps.markIn(text.trimEnd());
    if (!mark) return isNewName ? { kind: "section", name } : undefined;
    // A script that opens with `set +e` or `echo` is named after the first program that it runs.
    const command = this.#steps
      .scriptOf(mark, lines, index)
      .find((line) => inspectCommand(line, this.#patterns).programs.length > 0);
    return command === undefined ? mark : { ...mark, name: command };
  }

  #applyMark(mark: Mark, lineNumber: number): void {
    const isEchoed = mark.kind === "test" || mark.kind === "within";
    if (isEchoed && this.dispatcher.isInReport) return;
    const before = this.#steps.current;
    if (!this.#steps.apply(mark, lineNumber)) return;
    if (mark.kind === "incomplete") this.dispatcher = this.#newDispatcher();
    const isCommand =
      mark.name !== undefined && mark.kind !== "within" && this.#steps.current.title !== undefined;
    const named = isCommand ? inspectCommand(mark.name, this.#patterns).matched : [];
    this.dispatcher.startStep(this.#steps.current, before.outcome === "failed");
    // One command's totals say nothing of another's. A script's commands and packages add up.
    if (!isEchoed) for (const patternRun of this.dispatcher.patterns.used.keys()) patternRun.endReport();
    this.dispatcher.patterns.startStep(named.filter(({ pattern }) => !isContentOrData(pattern.category)));
  }

  /** Lets the lines up to the next mark bring in their patterns. */
  #lookAhead(lines: readonly Line[], marks: readonly (Mark | undefined)[], start: number): void {
    let end = start + 1;
    while (end < lines.length && !marks[end]) end += 1;
    this.dispatcher.patterns.detectIn(lines.slice(start, end).filter(({ isCommon }) => !isCommon));
  }
}
