import type { Line, Numbered } from "../text/lines.js";
import { type Claim, Cursor, REMEMBERED_LINES } from "./cursor.js";
import { Doubts } from "./doubts.js";
import type { Reading } from "./reading.js";
import type { Roster } from "./roster.js";
import { anyMatches, type Contender } from "./sieve.js";

const MAX_STREAMS = 256;
/** Setting up a streak costs as much as reading some lines, so it waits until one is likely. */
const REPEATS_BEFORE_STREAK = 4;

export interface LineClaims {
  readonly line: Line;
  readonly tool: Claim | undefined;
  readonly generic: Claim | undefined;
}

export type Observer = (claims: LineClaims) => void;

interface Cursors {
  readonly tools: Cursor;
  readonly generic: Cursor;
}

/** Offers each line to the tools' patterns, and what they do not claim to the generic reader. */
export class Router {
  readonly doubts = new Doubts();
  readonly #roster: Roster;
  readonly #generic: readonly Reading[];
  readonly #observe: Observer | undefined;
  readonly #streams = new Map<string | undefined, Cursors>();
  #latest: Cursors;

  constructor(roster: Roster, generic: readonly Reading[], observe: Observer | undefined) {
    this.#roster = roster;
    this.#generic = generic;
    this.#observe = observe;
    this.#latest = this.#cursors(undefined);
  }

  /** Whether the stream of the latest line has a block open. */
  get isInBlock(): boolean {
    return this.#latest.generic.isInBlock || this.#latest.tools.isInBlock;
  }

  /** `seen` has what rules see of each of the lines. */
  readAll(lines: readonly Line[], seen: readonly Numbered[]): void {
    this.doubts.sift();
    let previous: Claim | undefined;
    let repeats = 0;
    for (let index = 0; index < lines.length; index += 1) {
      const claim = this.read(lines[index] as Line, seen[index] as Numbered, true);
      repeats = claim?.rule === previous?.rule ? repeats + 1 : 0;
      previous = claim;
      if (claim && repeats === REPEATS_BEFORE_STREAK) index = this.#followStreak(claim, lines, seen, index);
    }
  }

  /** Returns the claim of a tool's pattern. Unless it `mayStart` something, the line is only for a block that is open. */
  read(line: Line, seen: Numbered, mayStart: boolean): Claim | undefined {
    const bare = this.#roster.unprefix(seen);
    const cursors = this.#cursors(bare.stream);
    this.#latest = cursors;

    const tool = this.#readWithTools(cursors.tools, bare);
    const generic = tool ? undefined : this.#readGenerically(cursors.generic, bare, mayStart);
    if (tool) {
      cursors.generic.close();
      this.doubts.consider([bare], tool.rule.kind);
      tool.reading.claim(line.number, tool.rule);
    }
    line.claimed = tool !== undefined;
    line.role =
      generic && (generic.rule.kind === "noise" || generic.draft?.hasDropped ? "useless" : "finding");
    this.#observe?.({ line, tool, generic });
    return tool;
  }

  /** Whether none of these lines could mean anything to the tools' patterns. */
  areNothingToTools(seen: readonly Numbered[]): boolean {
    const byStream = new Map<string | undefined, readonly Contender[] | undefined>();
    return seen.every((line) => {
      const { stream, text } = this.#roster.unprefix(line);
      if (!byStream.has(stream)) byStream.set(stream, this.#contendersIn(this.#cursors(stream).tools));
      const contenders = byStream.get(stream);
      return contenders !== undefined && anyMatches(contenders, text) === false;
    });
  }

  /** The last of some lines that were passed over may yet be `above` a block. */
  remember(seen: readonly Numbered[]): void {
    for (const line of seen.slice(-REMEMBERED_LINES)) {
      const bare = this.#roster.unprefix(line);
      this.#cursors(bare.stream).tools.remember(bare);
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
  #followStreak(claim: Claim, lines: readonly Line[], seen: readonly Numbered[], start: number): number {
    const { reading, rule } = claim;
    if (rule.kind !== "noise" || rule.extent) return start;
    const earlier = this.#contendersIn(this.#latest.tools, claim);
    if (!earlier) return start;
    const own = [{ reading, match: rule.match }];
    const { stream } = this.#roster.unprefix(seen[start] as Numbered);
    const streak: Numbered[] = [];
    let end = start + 1;
    for (; end < lines.length; end += 1) {
      const bare = this.#roster.unprefix(seen[end] as Numbered);
      const { text } = bare;
      if (bare.stream !== stream || text === "") break;
      if (anyMatches(earlier, text) !== false || !anyMatches(own, text)) break;
      streak.push(bare);
      const line = lines[end] as Line;
      line.claimed = true;
      this.#observe?.({ line, tool: claim, generic: undefined });
    }
    for (const bare of streak.slice(-REMEMBERED_LINES)) this.#latest.tools.remember(bare);
    this.doubts.consider(streak, rule.kind);
    reading.claim((lines[end - 1] as Line).number, rule);
    return end - 1;
  }

  #contendersIn(cursor: Cursor, claim?: Claim): Contender[] | undefined {
    return cursor.contenders(this.#roster.active, claim)?.concat(this.#roster.contenders);
  }

  #readWithTools(cursor: Cursor, line: Numbered): Claim | undefined {
    const roster = this.#roster;
    const { guesser } = cursor;
    if (guesser && roster.isAnothersLine(guesser, line.text)) cursor.close();
    const carried = cursor.carryOn(line);
    if (carried) return carried;
    roster.notice(line.text);
    const started = cursor.start(line, roster.active);
    if (started?.reading.isTotals(started.rule)) roster.retire(started.reading);
    return started;
  }

  #readGenerically(cursor: Cursor, line: Numbered, mayStart: boolean): Claim | undefined {
    return cursor.carryOn(line) ?? (mayStart ? cursor.start(line, this.#generic) : undefined);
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
