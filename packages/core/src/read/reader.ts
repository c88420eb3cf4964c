import type { Plan } from "../command/plan.js";
import type { RegisteredPattern } from "../registry.js";
import type { Line } from "../text/lines.js";
import { type Claim, Cursor } from "./cursor.js";
import { Reading, type Report } from "./reading.js";
import { Roster } from "./roster.js";

/** Lines are read in batches of about this many characters, cut by content and never by chunk. */
const BATCH_SIZE = 512 * 1024;
/** What a rule sees of a line. */
const RULE_WIDTH = 2000;
const KEPT_TAIL = 400;
const MAX_STREAMS = 256;

/**
 * Past the first batch, output that no tool's pattern has claimed is skimmed:
 * only lines that hold one of these, and the blocks they open, meet the rules.
 */
const WORTH_READING =
  /rror|RROR|ERR|[Ff]ail|FAIL|[Ff]atal|FATAL|anic|PANIC|xception|Traceback|CRIT|SEVERE|ssert|not ok|not found|enied|efused|imed out|fault|Killed|Abort|passed|[✗✖✕×]|[":=] ?5\d\d\b|\.[a-z]{1,4}:\d|"level":[56]0/;

export interface LineClaims {
  readonly line: Line;
  readonly tool: Claim | undefined;
  readonly generic: Claim | undefined;
}

export interface Results {
  readonly tools: readonly Report[];
  readonly generic: Report | undefined;
  /** The lines on which a problem of the generic reader starts, but that a tool's pattern had claimed. */
  readonly contested: ReadonlySet<number>;
  /** The first batch and the last lines. */
  readonly lines: readonly Line[];
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

interface Cursors {
  readonly tools: Cursor;
  readonly generic: Cursor;
}

function forRules({ number, text }: Line): { number: number; text: string } {
  return { number, text: text.slice(0, RULE_WIDTH).trimEnd() };
}

/** Reads every line twice over: with the tools' patterns, and with the generic reader in case they are wrong. */
export class Reader {
  readonly roster: Roster;
  readonly #generic: readonly Reading[];
  readonly #observe: ((claims: LineClaims) => void) | undefined;
  readonly #streams = new Map<string | undefined, Cursors>();
  readonly #contested = new Set<number>();
  #batch: Line[] = [];
  #batchSize = 0;
  #head: readonly Line[] | undefined;
  #tail: Line[] = [];

  constructor(plan: Plan, generic: RegisteredPattern | undefined, observe?: (claims: LineClaims) => void) {
    this.roster = new Roster(plan);
    this.#generic = generic ? [new Reading(generic)] : [];
    this.#observe = observe;
  }

  push(line: Line): void {
    this.#batch.push(line);
    // Each line weighs something, so that a flood of empty ones is bounded too.
    this.#batchSize += line.text.length + 16;
    if (this.#batchSize >= BATCH_SIZE) this.#readBatch();
  }

  finish(hasFailed: boolean): Results {
    this.#readBatch();
    for (const { tools, generic } of this.#streams.values()) {
      tools.close(hasFailed);
      generic.close(hasFailed);
    }
    const reportOf = (reading: Reading): Report | never[] => reading.attempt(() => reading.report()) ?? [];
    const inOrder = (a: Report, b: Report): number => a.span.from - b.span.from;
    const tools = this.roster.active.filter(({ hasClaimed }) => hasClaimed).flatMap(reportOf);
    const [generic] = this.#generic.flatMap(reportOf);
    const broken = [...this.roster.broken, ...this.#generic.filter(({ fault }) => fault !== undefined)];
    return {
      tools: tools.sort(inOrder),
      generic,
      contested: this.#contested,
      lines: [...(this.#head ?? []), ...this.#tail],
      active: this.roster.active.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #readBatch(): void {
    const batch = this.#batch;
    this.#batch = [];
    this.#batchSize = 0;
    const isUnknown = this.#head !== undefined && !this.roster.active.some(({ hasClaimed }) => hasClaimed);
    if (!isUnknown || !this.#skim(batch)) {
      this.roster.survey(batch.map(forRules));
      for (const line of batch) this.#read(line);
    }
    if (this.#head) this.#tail = [...this.#tail, ...batch.slice(-KEPT_TAIL)].slice(-KEPT_TAIL);
    else this.#head = batch;
  }

  /** Declines when a tool shows up, whose pattern needs every line. */
  #skim(batch: readonly Line[]): boolean {
    const chosen = batch.filter(({ text }) => WORTH_READING.test(text));
    if (this.roster.survey(chosen.map(forRules))) return false;
    const { tools, generic } = this.#cursors(undefined);
    let next = 0;
    for (const line of batch) {
      const isChosen = line === chosen[next];
      if (isChosen) next += 1;
      if (isChosen || generic.isInBlock || tools.isInBlock) this.#read(line);
    }
    return true;
  }

  #read(line: Line): void {
    const { number } = line;
    const { stream, text } = this.roster.unprefix(forRules(line).text);
    const cursors = this.#cursors(stream);

    let tool = cursors.tools.carryOn(number, text);
    if (!tool) {
      this.roster.notice(text);
      tool = cursors.tools.start(number, text, this.roster.active);
    }
    let generic = cursors.generic.carryOn(number, text);
    if (!generic) {
      generic = cursors.generic.start(number, text, this.#generic);
      const isProblem = generic !== undefined && generic.rule.kind !== "noise";
      if (tool && isProblem && this.#contested.size < BATCH_SIZE) this.#contested.add(number);
    }

    tool?.reading.claim(number);
    line.claimed = tool !== undefined;
    line.role =
      generic && (generic.rule.kind === "noise" || generic.draft?.hasDropped ? "useless" : "finding");
    this.#observe?.({ line, tool, generic });
  }

  #cursors(stream: string | undefined): Cursors {
    const known = this.#streams.get(stream);
    if (known) return known;
    if (this.#streams.size >= MAX_STREAMS) this.#closeOldestStream();
    const cursors = { tools: new Cursor(stream), generic: new Cursor(stream) };
    this.#streams.set(stream, cursors);
    return cursors;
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
