import type { Problem } from "../classification.js";
import type { Plan } from "../command/plan.js";
import type { RegisteredPattern } from "../registry.js";
import { type Batch, type Line, linesOf, type Numbered } from "../text/lines.js";
import { type Claim, Cursor } from "./cursor.js";
import type { Report } from "./dossier.js";
import { Doubts } from "./doubts.js";
import { Reading } from "./reading.js";
import { Roster } from "./roster.js";
import { Skimmer } from "./skim.js";
import { Streak } from "./streak.js";

/** What a rule sees of a line. */
const RULE_WIDTH = 2000;
const LATEST_BATCHES = 2;
const MAX_STREAMS = 256;
/** Setting up a streak costs as much as reading some lines, so it waits until one is likely. */
const REPEATS_BEFORE_STREAK = 4;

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

/** What rules see of a line, which is nearly always the line itself. */
function forRules(line: Line): Numbered {
  const text = line.text.slice(0, RULE_WIDTH).trimEnd();
  return text.length === line.text.length ? line : { number: line.number, text };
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
    this.#doubts.sift();
    const lines = linesOf(batch);
    const seen = lines.map(forRules);
    this.roster.survey(seen);
    let previous: Claim | undefined;
    let repeats = 0;
    for (let index = 0; index < lines.length; index += 1) {
      const claim = this.#read(lines[index] as Line, seen[index] as Numbered);
      repeats = claim?.rule === previous?.rule ? repeats + 1 : 0;
      previous = claim;
      if (claim && repeats === REPEATS_BEFORE_STREAK) index = this.#followStreak(claim, lines, seen, index);
    }
    return lines;
  }

  /** Reads on from the line at `start`, which `claim` is for, while it holds. Returns the index of its last line. */
  #followStreak(claim: Claim, lines: readonly Line[], seen: readonly Numbered[], start: number): number {
    const { reading, rule } = claim;
    if (rule.kind !== "noise" || rule.extent || this.roster.hasPrefixes) return start;
    const cursor = this.#cursors(undefined).tools;
    const rivals = cursor.rivalsOf(claim, this.roster.active);
    if (!rivals) return start;
    const streak = new Streak(claim, seen[start]?.text.charAt(0) ?? "", [...rivals, ...this.roster.rivals]);
    let last = start;
    for (let next = seen[last + 1]; next && streak.takes(next.text); next = seen[last + 1]) {
      last += 1;
      const line = lines[last] as Line;
      line.claimed = true;
      cursor.remember(next);
      this.#doubts.consider(next, rule.kind);
      this.#observe?.({ line, tool: claim, generic: undefined });
    }
    reading.claim((lines[last] as Line).number, rule);
    return last;
  }

  /** Reads only the lines that show trouble, and the blocks they open. Declines where a tool's pattern needs every line. */
  #skim(batch: Batch): boolean {
    if (this.roster.active.some(({ hasClaimed }) => hasClaimed)) return false;
    const skimmer = new Skimmer(batch);
    const chosen = [...skimmer.lines(() => false)];
    if (chosen.length > 0 && this.roster.survey(chosen.map(forRules))) return false;
    const { tools, generic } = this.#cursors(undefined);
    for (const line of skimmer.lines(() => generic.isInBlock || tools.isInBlock))
      this.#read(line, forRules(line));
    return true;
  }

  #read(line: Line, seen: Numbered): Claim | undefined {
    const bare = this.roster.unprefix(seen);
    const cursors = this.#cursors(bare.stream);

    const tool = this.#readWithTools(cursors.tools, bare);
    const generic = this.#readGenerically(cursors.generic, bare, tool);

    tool?.reading.claim(line.number, tool.rule);
    line.claimed = tool !== undefined;
    line.role =
      generic && (generic.rule.kind === "noise" || generic.draft?.hasDropped ? "useless" : "finding");
    this.#observe?.({ line, tool, generic });
    return tool;
  }

  #readWithTools(cursor: Cursor, line: Numbered): Claim | undefined {
    const { guesser } = cursor;
    if (guesser && this.roster.isAnothersLine(guesser, line.text)) cursor.close();
    const carried = cursor.carryOn(line);
    if (carried) return carried;
    this.roster.notice(line.text);
    const started = cursor.start(line, this.roster.active);
    if (started?.reading.isTotals(started.rule)) this.roster.retire(started.reading);
    return started;
  }

  #readGenerically(cursor: Cursor, line: Numbered, tool: Claim | undefined): Claim | undefined {
    if (!tool) return cursor.carryOn(line) ?? cursor.start(line, this.#generic);
    cursor.close();
    this.#doubts.consider(line, tool.rule.kind);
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
