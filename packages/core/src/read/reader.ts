import type { Problem } from "../classification.js";
import type { Plan } from "../command/plan.js";
import type { RegisteredPattern } from "../registry.js";
import { type Batch, type Line, linesOf } from "../text/lines.js";
import { type Claim, Cursor } from "./cursor.js";
import { Doubts } from "./doubts.js";
import { Reading, type Report } from "./reading.js";
import { Roster } from "./roster.js";
import { Skimmer } from "./skim.js";

/** What a rule sees of a line. */
const RULE_WIDTH = 2000;
const LATEST_BATCHES = 2;
const MAX_STREAMS = 256;

export interface LineClaims {
  readonly line: Line;
  readonly tool: Claim | undefined;
  readonly generic: Claim | undefined;
}

export interface Results {
  readonly tools: readonly Report[];
  readonly generic: Report | undefined;
  /** What the generic reader makes of the lines that the tools' patterns left out. */
  readonly secondOpinion: () => readonly Problem[];
  /** The first batch and the last lines. */
  readonly lines: readonly Line[];
  readonly active: readonly RegisteredPattern[];
  readonly notices: readonly string[];
}

interface Cursors {
  readonly tools: Cursor;
  readonly generic: Cursor;
}

/** A line, with the text that rules see of it. */
interface Seen {
  readonly line: Line;
  readonly number: number;
  readonly text: string;
}

function forRules(line: Line): Seen {
  return { line, number: line.number, text: line.text.slice(0, RULE_WIDTH).trimEnd() };
}

/** Offers each line to the tools' patterns, and what they do not claim to the generic reader. */
export class Reader {
  readonly roster: Roster;
  readonly #generic: readonly Reading[];
  readonly #observe: ((claims: LineClaims) => void) | undefined;
  readonly #streams = new Map<string | undefined, Cursors>();
  readonly #doubts = new Doubts();
  /** Held back, so that the end of a run is always read in full. */
  readonly #latest: Batch[] = [];
  #head: readonly Line[] | undefined;

  constructor(plan: Plan, generic: RegisteredPattern | undefined, observe?: (claims: LineClaims) => void) {
    this.roster = new Roster(plan);
    this.#generic = generic ? [new Reading(generic)] : [];
    this.#observe = observe;
  }

  push(batch: Batch): void {
    if (!this.#head) {
      this.#head = this.#readAll(batch);
      return;
    }
    this.#latest.push(batch);
    const older = this.#latest.length > LATEST_BATCHES ? this.#latest.shift() : undefined;
    if (older && !this.#skim(older)) this.#readAll(older);
  }

  finish(hasFailed: boolean): Results {
    const tail = this.#latest.flatMap((batch) => this.#readAll(batch));
    for (const { tools, generic } of this.#streams.values()) {
      tools.close(hasFailed);
      generic.close(hasFailed);
    }
    const reportOf = (reading: Reading): Report | never[] => reading.report() ?? [];
    const inOrder = (a: Report, b: Report): number => (a.spans[0]?.from ?? 0) - (b.spans[0]?.from ?? 0);
    const tools = this.roster.active.filter(({ hasClaimed }) => hasClaimed).flatMap(reportOf);
    const [generic] = this.#generic.flatMap(reportOf);
    const broken = [...this.roster.broken, ...this.#generic.filter(({ fault }) => fault !== undefined)];
    return {
      tools: tools.sort(inOrder),
      generic,
      secondOpinion: () => this.#generic.flatMap(({ entry }) => this.#doubts.readWith(entry)),
      lines: [...(this.#head ?? []), ...tail],
      active: this.roster.active.map(({ entry }) => entry),
      notices: broken.map(
        ({ entry, fault }) => `skipped pattern ${entry.pattern.name} of ${entry.pack}: ${fault}`,
      ),
    };
  }

  #readAll(batch: Batch): Line[] {
    const lines = linesOf(batch);
    const seen = lines.map(forRules);
    this.roster.survey(seen);
    for (const one of seen) this.#read(one);
    return lines;
  }

  /** Reads only the lines that show trouble, and the blocks they open. Declines where a tool's pattern needs every line. */
  #skim(batch: Batch): boolean {
    if (this.roster.active.some(({ hasClaimed }) => hasClaimed)) return false;
    const skimmer = new Skimmer(batch);
    const chosen = [...skimmer.lines(() => false)];
    if (chosen.length > 0 && this.roster.survey(chosen.map(forRules))) return false;
    const { tools, generic } = this.#cursors(undefined);
    for (const line of skimmer.lines(() => generic.isInBlock || tools.isInBlock)) this.#read(forRules(line));
    return true;
  }

  #read(seen: Seen): void {
    const { line, number } = seen;
    const { stream, text } = this.roster.unprefix(seen.text);
    const cursors = this.#cursors(stream);

    const tool = this.#readWithTools(cursors.tools, number, text);
    const generic = this.#readGenerically(cursors.generic, number, text, tool);

    tool?.reading.claim(number, tool.rule);
    line.claimed = tool !== undefined;
    line.role =
      generic && (generic.rule.kind === "noise" || generic.draft?.hasDropped ? "useless" : "finding");
    this.#observe?.({ line, tool, generic });
  }

  #readWithTools(cursor: Cursor, number: number, text: string): Claim | undefined {
    const { guesser } = cursor;
    if (guesser && this.roster.isAnothersLine(guesser, text)) cursor.close();
    const carried = cursor.carryOn(number, text);
    if (carried) return carried;
    this.roster.notice(text);
    const started = cursor.start(number, text, this.roster.active);
    if (started?.reading.isTotals(started.rule)) this.roster.retire(started.reading);
    return started;
  }

  #readGenerically(cursor: Cursor, number: number, text: string, tool: Claim | undefined): Claim | undefined {
    if (!tool) return cursor.carryOn(number, text) ?? cursor.start(number, text, this.#generic);
    cursor.close();
    this.#doubts.consider(number, text, tool.rule.kind);
    return undefined;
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
