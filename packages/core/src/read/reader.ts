import type { Problem } from "../classification.js";
import type { CommandInfo } from "../command/inspect.js";
import type { RegisteredPattern } from "../registry.js";
import { type Batch, type Line, linesOf, type Numbered } from "../text/lines.js";
import { looksLikeLogLine } from "../text/shape.js";
import { ActivePatterns } from "./active-patterns.js";
import { KeywordScanner } from "./keyword-scanner.js";
import { LineDispatcher, type Observer } from "./line-dispatcher.js";
import { PatternRun } from "./pattern-run.js";
import type { PatternReport } from "./report-builder.js";
import { SeenLines } from "./seen-lines.js";

/** What a rule sees of a line. */
const RULE_WIDTH = 2000;
const LATEST_BATCHES = 2;
/** How many batches may be read in full only because they hold something new. Some output is all new. */
const INITIAL_FULL_READS = 24;
const FULL_READS_PER_SCAN = 1 / 64;

export interface ReaderResults {
  readonly tools: readonly PatternReport[];
  readonly generic: PatternReport | undefined;
  /** What the generic reader makes of the lines that the tools' patterns left out. */
  readonly reparseSuppressed: () => readonly Problem[];
  /** The first batch and the last lines. */
  readonly lines: readonly Line[];
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

/** What rules see of a line, which is nearly always the line itself. */
function forRules(line: Line): Numbered {
  const text = line.text.slice(0, RULE_WIDTH).trimEnd();
  return text.length === line.text.length ? line : { number: line.number, text };
}

/** Until an installed pattern claims a line, its tool is taken not to be printing. The user's own is there for this output. */
function needsEveryLine({ hasClaimed, entry }: PatternRun): boolean {
  return hasClaimed || entry.origin === "user" || entry.origin === "project";
}

/** Reads the two ends of a run in full, and of the rest as much as could matter. */
export class Reader {
  readonly activePatterns: ActivePatterns;
  readonly #generic: readonly PatternRun[];
  readonly #dispatcher: LineDispatcher;
  /** Held back, so that the end of a run is always read in full. */
  readonly #latest: Batch[] = [];
  readonly #seenLines = new SeenLines();
  #fullReadsLeft = INITIAL_FULL_READS;
  #head: readonly Line[] | undefined;

  constructor(commandInfo: CommandInfo, generic: RegisteredPattern | undefined, observe?: Observer) {
    this.activePatterns = new ActivePatterns(commandInfo);
    this.#generic = generic ? [new PatternRun(generic)] : [];
    this.#dispatcher = new LineDispatcher(this.activePatterns, this.#generic, observe);
  }

  push(batch: Batch): void {
    if (!this.#head) {
      this.#head = this.#readAll(linesOf(batch));
      return;
    }
    this.#latest.push(batch);
    const older = this.#latest.length > LATEST_BATCHES ? this.#latest.shift() : undefined;
    if (!older) return;
    const lines = this.activePatterns.ordered.some(needsEveryLine) ? linesOf(older) : undefined;
    if (!this.#scan(older, lines ?? [])) this.#readAll(lines ?? linesOf(older));
  }

  finish(hasFailed: boolean): ReaderResults {
    const tail = this.#latest.flatMap((batch) => this.#readAll(linesOf(batch)));
    this.#dispatcher.close(hasFailed);
    const reportOf = (patternRun: PatternRun): PatternReport | never[] => patternRun.report() ?? [];
    const inOrder = (a: PatternReport, b: PatternReport): number =>
      (a.spans[0]?.from ?? 0) - (b.spans[0]?.from ?? 0);
    const tools = this.activePatterns.ordered.filter(({ hasClaimed }) => hasClaimed).flatMap(reportOf);
    const [generic] = this.#generic.flatMap(reportOf);
    const broken = [
      ...this.activePatterns.broken,
      ...this.#generic.filter(({ fault }) => fault !== undefined),
    ];
    return {
      tools: tools.sort(inOrder),
      generic,
      reparseSuppressed: () =>
        this.#generic.flatMap(({ entry }) => this.#dispatcher.suppressedErrors.reparse(entry)),
      lines: [...(this.#head ?? []), ...tail],
      active: this.activePatterns.ordered.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #readAll(lines: readonly Line[]): readonly Line[] {
    const ruleLines = lines.map(forRules);
    this.activePatterns.detectIn(ruleLines);
    this.#dispatcher.readAll(lines, ruleLines);
    return lines;
  }

  /**
   * Reads only the lines with an error keyword, and the blocks they open. Returns false where a tool may be printing.
   * `forTools` is all the batch's lines if a pattern needs every line, and otherwise none.
   */
  #scan(batch: Batch, forTools: readonly Line[]): boolean {
    const dispatcher = this.#dispatcher;
    const hasNewStart = this.#seenLines.hasNewStart(batch);
    const ruleLines = forTools.map(forRules);
    if (!dispatcher.noToolMatches(ruleLines)) return false;
    const scanner = new KeywordScanner(batch);
    const newKeywordLines = this.#seenLines.newAmong(scanner.keywordLines);
    const mayHoldReport = hasNewStart || newKeywordLines.some(({ text }) => !looksLikeLogLine(text));
    if (mayHoldReport && this.#fullReadsLeft >= 1) {
      this.#fullReadsLeft -= 1;
      return false;
    }
    if (newKeywordLines.length > 0 && this.activePatterns.detectIn(newKeywordLines.map(forRules)))
      return false;
    this.#fullReadsLeft += FULL_READS_PER_SCAN;
    scanner.walk(
      (line, hasKeyword) => dispatcher.read(line, forRules(line), hasKeyword),
      () => dispatcher.isInBlock,
    );
    dispatcher.remember(ruleLines);
    return true;
  }
}
